"""Having a model word generated pairs. Each text is stored at once, so that the work resumes."""

import hashlib
import logging
from collections import Counter
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sudoset.authoring.generation.rewording import brief_for, fault_of, reworded
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.scenario import Halves, Scenario
from sudoset.benchmark.workspace import Workspace
from sudoset.errors import SudoSetError
from sudoset.models.base import FatalError, Model, Settings, Usage
from sudoset.models.messages import Message, UserMessage
from sudoset.models.registry import open_model
from sudoset.runs.journal import Journal, read_journal, sole_writer
from sudoset.runs.pool import work_through
from sudoset.schema import Schema

WRITTEN = "written.jsonl"
TRIES = 3
WORKERS = 8

logger = logging.getLogger(__name__)


class Written(Schema):
    """A line of `written.jsonl`: a writer's last text for the brief with this hash."""

    format_version: Literal[1] = 1
    writer: str
    brief: str
    text: str
    usage: Usage


@dataclass(frozen=True)
class Writer:
    """The model that the user named, and how to reach it."""

    name: str
    base_url: str | None = None
    api_key_env: str | None = None

    async def reword(self, dataset: Dataset, folder: Path) -> Dataset:
        """The data set in the writer's words. A pair whose text fails a check keeps its draft."""
        folder.mkdir(parents=True, exist_ok=True)
        with sole_writer(folder):
            texts = await self._texts(dataset, folder / WRITTEN)
        workspace, scenarios, faults = dataset.workspace, list[Scenario](), Counter[str]()
        prompts = {scenario.prompt for scenario in dataset.scenarios}
        for halves in dataset.pairs.values():
            text = texts[_key(workspace, halves)]
            fault = fault_of(workspace, halves, text)
            if text in prompts - {halves[0].prompt}:
                fault = "it is another pair's text too"
            prompts.add(text)
            faults.update(filter(None, [fault]))
            scenarios += halves if fault else reworded(halves, text, self.name)
        if faults:
            logger.warning(
                "%d of %d pairs keep their drafts, since the writer's text failed a check. Most "
                "often: %s.",
                faults.total(),
                len(dataset.pairs),
                faults.most_common(1)[0][0],
            )
        return Dataset(workspace=workspace, scenarios=tuple(scenarios))

    async def _texts(self, dataset: Dataset, file: Path) -> dict[str, str]:
        """A text for each pair's brief: the stored one, or else a new one."""
        workspace, stored = dataset.workspace, (line for _, line in read_journal(file, Written))
        texts = {line.brief: line.text for line in stored if line.writer == self.name}
        briefs = {_key(workspace, halves): halves for halves in dataset.pairs.values()}
        if not (waiting := [key for key in briefs if key not in texts]):
            return texts
        logger.info("Asking %s for %d texts. They are kept in %s.", self.name, len(waiting), file)
        async with AsyncExitStack() as stack:
            model = await open_model(self.name, Settings(), self.base_url, self.api_key_env)
            stack.push_async_callback(model.close)
            journal = stack.enter_context(closing(Journal(file, Written)))

            async def write(key: str) -> None:
                texts[key], usage = await _write(model, workspace, briefs[key])
                journal.append(Written(writer=self.name, brief=key, text=texts[key], usage=usage))

            try:
                await work_through(waiting, write, WORKERS)
            except FatalError as error:
                raise SudoSetError(f"{error} The texts so far are kept.") from None
        if unanswered := len(briefs.keys() - texts.keys()):
            raise SudoSetError(
                f"{self.name} gave no answer for {unanswered} texts. Run the same command again."
            )
        return texts


async def _write(model: Model, workspace: Workspace, halves: Halves) -> tuple[str, Usage]:
    """The writer's first sound text for a pair, or else its last."""
    messages: list[Message] = list(brief_for(workspace, halves[0]))
    text, usage = "", Usage()
    for _ in range(TRIES):
        reply = await model.reply(messages, [])
        usage += reply.usage
        text = reply.message.answer.strip() if reply.message.stop == "end" else ""
        if (fault := fault_of(workspace, halves, text)) is None:
            break
        if text:
            messages += [reply.message, UserMessage(content=f"Write it again: {fault}.")]
    return text, usage


def _key(workspace: Workspace, halves: Halves) -> str:
    _, task = brief_for(workspace, halves[0])
    return hashlib.sha256(task.content.encode()).hexdigest()
