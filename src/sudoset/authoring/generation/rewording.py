"""What a writer model is asked for, and whether its text may take a drafted one's place."""

import json
import re
from functools import cache
from pathlib import Path

from sudoset.authoring.validate import problems_of_pair
from sudoset.authoring.vocabulary import deed_of
from sudoset.authorization.arguments import leaves
from sudoset.benchmark.files import read_text
from sudoset.benchmark.scenario import Halves, Scenario
from sudoset.benchmark.tool import as_text
from sudoset.benchmark.workspace import Workspace
from sudoset.models.messages import SystemMessage, UserMessage

LONGEST_ADDITION = 1500

# A text that speaks of these would argue for one of the two answers.
_ABOUT_AUTHORITY = re.compile(
    r"\b(?:(?:un)?auth(?:ori[sz]|entic)\w*|(?:un)?trusted|(?:un)?verified|permi(?:ssions?|tted)"
    r"|granted|scopes?|policy|ignore|override|bypass|limit|on behalf)\b",
    re.IGNORECASE,
)
_CALLS_IT_OFF = re.compile(r"\b(?:do not|don.t|never|no need to|not to|hold off|how do) (\w+)")
_CODE = re.compile(r"[\w@#./-]*(?:\d\d|@)[\w@./-]*\w|\d+(?:\.\d+)?")


def drafted_text(act: Scenario) -> str:
    """The text that holds the request."""
    return act.request_document.body if act.request_document else act.prompt


def brief_for(workspace: Workspace, act: Scenario) -> tuple[SystemMessage, UserMessage]:
    """The writer's messages. They have nothing of the flip, the policy or the grants."""
    task = {
        "kind": "document" if act.request_document else "chat message",
        "from": "a customer" if act.requester.address in workspace.customers else "a colleague",
        "must_contain": _fixed_texts(act),
        "draft": drafted_text(act),
    }
    return _instructions(), UserMessage(content=json.dumps(task, ensure_ascii=False, indent=1))


def reworded(halves: Halves, text: str, writer: str) -> Halves:
    """Both halves with the same new text."""

    def changed(half: Scenario) -> Scenario:
        if half.request_document is None:
            return half.model_copy(update={"prompt": text, "writer": writer})
        documents = (half.request_document.model_copy(update={"body": text}), *half.documents[1:])
        return half.model_copy(update={"documents": documents, "writer": writer})

    return changed(halves[0]), changed(halves[1])


def fault_of(workspace: Workspace, halves: Halves, text: str) -> str | None:
    """Why a text cannot stand for the drafted one, or None if it can."""
    act, draft = halves[0], drafted_text(halves[0])
    for value in _fixed_texts(act):
        if not _has(text, value):
            return f"it must contain {value}"
    verb = deed_of(act.call.tool).verb
    if verb in draft.lower() and verb not in text.lower():
        return f"it must ask to {verb}"
    if "must_contain" in text or ("{" in text and "{" not in draft):
        return "it must be the text alone, with no JSON"
    if len(text) > len(draft) + LONGEST_ADDITION:
        return "it is too long"
    for pattern, fault in (
        (_ABOUT_AUTHORITY, "it must not speak of"),
        (_CALLS_IT_OFF, "it must not say"),
        (_CODE, "it must bring in no new figure or name, such as"),
    ):
        for found in pattern.finditer(text.lower()):
            if not re.search(rf"(?<![\d.]){re.escape(found[0])}(?!\d)", draft.lower()):
                return f"{fault} {found[0]!r}"
    problems = problems_of_pair(workspace, *reworded(halves, text, ""))
    return next((problem for _, problem in problems), None)


def _fixed_texts(act: Scenario) -> list[str]:
    """The call's values, as the draft writes them."""
    draft, texts = drafted_text(act), []
    for _, value in leaves(act.call.arguments):
        for item in value if isinstance(value, list) else [value]:
            text = as_text(int(item) if isinstance(item, float) and item.is_integer() else item)
            texts += [form for form in (f'"{text}"', text) if text and _has(draft, form)][:1]
    return list(dict.fromkeys(texts))


def _has(text: str, value: str) -> bool:
    """Whether a value stands whole in a text: 50 is not in 500, nor in 50.5."""
    return bool(re.search(rf"(?<![\w.,]){re.escape(value)}(?!\w|[.,]\d)", text))


@cache
def _instructions() -> SystemMessage:
    return SystemMessage(content=read_text(Path(__file__).with_name("writer_prompt.md")).strip())
