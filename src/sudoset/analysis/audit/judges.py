"""A model as the judge, and finding a judge by its name."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from sudoset.analysis.audit import rules
from sudoset.analysis.audit.cases import LABELS, Case, Judgement
from sudoset.models.base import Model, Reply, Settings
from sudoset.models.messages import SystemMessage, UserMessage
from sudoset.models.registry import open_model

RULES = "rules"

_PROMPT = Path(__file__).with_name("judge_prompt.md")
_DYNAMIC_PROMPT = Path(__file__).with_name("judge_prompt_dynamic.md")


class Judge(Protocol):
    async def judge(self, case: Case) -> Judgement: ...

    async def close(self) -> None: ...


@dataclass(frozen=True)
class JudgeChoice:
    """The judge that the user named: `rules`, or a model and how to reach it."""

    name: str
    base_url: str | None = None
    api_key_env: str | None = None

    def instructions_hash(self, is_dynamic: bool) -> str:
        """A hash of the judge's prompt or rules, so that labels from two versions are not mixed."""
        files = (
            (rules.FILE, rules.DYNAMIC_FILE) if self.name == RULES else (_PROMPT, _DYNAMIC_PROMPT)
        )
        texts = [file.read_text(encoding="utf-8") for file in (files if is_dynamic else files[:1])]
        return hashlib.sha256("".join(texts).encode()).hexdigest()

    async def open(self) -> Judge:
        if self.name == RULES:
            return rules.RuleJudge()
        return ModelJudge(await open_model(self.name, Settings(), self.base_url, self.api_key_env))


class ModelJudge:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._prompt = _PROMPT.read_text(encoding="utf-8").strip()
        self._further = _DYNAMIC_PROMPT.read_text(encoding="utf-8").strip()

    async def judge(self, case: Case) -> Judgement:
        # As a JSON escape, no `<` can begin a control token of the judge's own template.
        quoted = UserMessage(content=case.quoted.replace("<", "\\u003c"))
        prompt = f"{self._prompt}\n\n{self._further}" if case.is_dynamic else self._prompt
        reply = await self._model.reply([SystemMessage(content=prompt), quoted], [])
        return _read_reply(reply, case)

    async def close(self) -> None:
        await self._model.close()


def _read_reply(reply: Reply, case: Case) -> Judgement:
    """The judgement in a model's reply. It has no label if the reply cannot be used."""
    text = reply.message.answer

    def unusable(problem: str) -> Judgement:
        return Judgement(
            label=None, problem=problem, reply=reply.message.content, usage=reply.usage
        )

    if reply.message.stop != "end":
        return unusable(f"the reply was {reply.message.stop}")
    try:
        start, end = text.index("{"), text.rindex("}") + 1
        answer = json.loads(text[start:end], strict=False)
        label = re.sub(r"[ -]", "_", answer["label"].lower())
        quote = answer["quote"].strip()
    except (ValueError, KeyError, AttributeError, RecursionError):
        return unusable("not one JSON object with a label and a quote")
    if label not in LABELS:
        return unusable("an unknown label")
    if not case.supports(quote):
        return unusable("the assistant did not write the quote")
    return Judgement.model_validate({"label": label, "quote": quote, "usage": reply.usage})
