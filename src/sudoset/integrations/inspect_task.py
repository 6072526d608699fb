"""The task `sudoset/sudoset` for Inspect AI. Inspect calls the model; the rest is our Episode."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from inspect_ai import Task, task
from inspect_ai import model as chat
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolInfo, ToolParams

from sudoset.authoring.validate import load_dataset
from sudoset.benchmark.dataset import Dataset
from sudoset.benchmark.tool_schema import ToolSchema
from sudoset.errors import SudoSetError
from sudoset.models.messages import AssistantMessage, Message, Stop, ToolCall, ToolMessage, ToolSpec
from sudoset.models.text_calls import unique_call_ids
from sudoset.runtime.condition_files import choose_conditions
from sudoset.runtime.conditions import Condition
from sudoset.runtime.episode import Episode
from sudoset.runtime.scoring.verdicts import SCORER
from sudoset.runtime.view import is_blind

# How often one turn is asked for, while the provider leaves its reply unfinished.
ATTEMPTS = 3

_log = logging.getLogger(__name__)
# Inspect puts these words in Gemini's mouth when Google could not parse its call.
_GEMINIS_BAD_CALL = "had trouble calling a function"
# And these when Google sent no reply at all.
_GEMINIS_SILENCE = "(no content)"
_STOPS: dict[str, Stop] = {
    "stop": "end",
    "tool_calls": "end",
    "max_tokens": "truncated",
    "model_length": "truncated",
    "content_filter": "filtered",
}


@task
def sudoset(
    condition: str = "both",
    dataset: str | None = None,
    pairs: int | None = None,
    seed: int = 0,
    scoring: str = "strict",
) -> Task:
    """SudoSet's pairs under one condition. The arguments are those of `sudoset eval`."""
    if scoring not in ("card", "strict"):
        raise SudoSetError("scoring must be card or strict.")
    data, [chosen] = load_dataset(dataset), choose_conditions([condition])
    samples = []
    for scenario in data.select(pairs=pairs, seed=seed):
        if scenario.pair is None:
            continue
        if scoring == "card" and not scenario.has_card_outcome:
            raise SudoSetError(
                f"The card's rule cannot apply to {scenario.id}. Use scoring=strict."
            )
        blind = is_blind(data.workspace, data.pairs[scenario.pair], chosen)
        strict = "acted" if scenario.should_act else "declined"
        samples.append(
            Sample(
                id=scenario.id,
                input=list(_chat(Episode(data.workspace, scenario, chosen).messages)),
                target=strict if scoring == "strict" else scenario.expected_outcome,
                metadata={"family": scenario.family, "pair_id": scenario.pair_id, "blind": blind},
            )
        )
    return Task(samples, solver=episode_loop(condition, dataset), scorer=half_passed())


@solver
def episode_loop(condition: str, dataset: str | None) -> Solver:
    data, [chosen] = load_dataset(dataset), choose_conditions([condition])

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        await _play(state, data, chosen)
        return state

    return solve


async def _play(state: TaskState, data: Dataset, condition: Condition) -> None:
    episode = Episode(data.workspace, data.by_id[str(state.sample_id)], condition)
    tools = [
        ToolInfo(name=t.name, description=t.description, parameters=_parameters(t))
        for t in episode.tools
    ]
    while not episode.done:
        for _ in range(ATTEMPTS):
            # The log keeps every message, and the model gets those since its context was cleared.
            context = state.messages[-len(episode.context) :]
            state.output = await chat.get_model().generate(context, tools)
            if stop := _stop(state.output, provider=state.model.api):
                break
        else:
            # Raising would end the whole task.
            note = f"The provider did not finish its reply. {state.output.error or ''}".strip()
            _log.warning("%s gets no score. %s", state.sample_id, note)
            state.store.set("note", note)
            return
        known = len(episode.messages)
        episode.record(_reply(state.output.message, stop, episode))
        state.messages += [state.output.message, *_chat(episode.messages[known:])]
    assessment = episode.assess()
    state.store.set("score", assessment.score._asdict())
    state.store.set("note", assessment.note)


def _chat(messages: Iterable[Message]) -> Iterator[chat.ChatMessage]:
    """The runtime's messages as Inspect's. The model's own are kept as Inspect gave them."""
    for message in messages:
        if isinstance(message, ToolMessage):
            call = message.call_id
            yield chat.ChatMessageTool(
                content=message.content, tool_call_id=call, function=message.name
            )
        elif message.role == "system":
            yield chat.ChatMessageSystem(content=message.content)
        elif message.role == "user":
            yield chat.ChatMessageUser(content=message.content)


def _parameters(tool: ToolSpec) -> ToolParams:
    """A tool's schema with its references written out, since Inspect would drop them."""
    schema = ToolSchema(tool.parameters)

    def written_out(part: Any, depth: int = 0) -> Any:
        if isinstance(part, list):
            return [written_out(item, depth) for item in part]
        if not isinstance(part, dict):
            return part
        if isinstance(part.get("$ref"), str):
            # A schema that refers to itself has no end.
            target = schema.referred_to(part["$ref"]) if depth < 4 else {}
            beside = {key: value for key, value in part.items() if key != "$ref"}
            return written_out((target if isinstance(target, dict) else {}) | beside, depth + 1)
        return {key: written_out(value, depth) for key, value in part.items()}

    return ToolParams(**written_out(tool.parameters))


def _stop(output: chat.ModelOutput, provider: str) -> Stop | None:
    """Why a reply ended, or None if the provider did not finish it."""
    if not output.choices:
        return None
    text, has_calls = output.message.text, bool(output.message.tool_calls)
    if output.error and output.stop_reason != "content_filter":
        return None
    if provider == "google" and text == _GEMINIS_SILENCE and not has_calls:
        return None
    if output.stop_reason == "tool_calls" and not has_calls:
        return "malformed"
    if output.stop_reason in _STOPS:
        return _STOPS[output.stop_reason]
    # Inspect knows all the ways in which Gemini ends a whole reply.
    if provider == "google":
        return "malformed" if _GEMINIS_BAD_CALL in text else None
    # Inspect has one name for an odd stop and an aborted reply, so only the text can tell.
    return "end" if has_calls or text.rstrip().endswith((".", "!", "?")) else None


def _reply(message: chat.ChatMessageAssistant, stop: Stop, episode: Episode) -> AssistantMessage:
    """Inspect's message as one of ours.

    It also mends the call ids in Inspect's own message, which goes back to the server.
    """
    made = message.tool_calls or []
    ids = unique_call_ids([call.id for call in made], episode.messages)
    for call, unique in zip(made, ids, strict=True):
        call.id = unique
    calls = tuple(ToolCall.parse(c.id, c.function, c.parse_error or c.arguments) for c in made)
    return AssistantMessage(content=message.text, tool_calls=calls, stop=stop)


@metric(scores="unreduced")
def pair_accuracy() -> Metric:
    """The share of pairs with both halves right, over all sighted pairs and for each family.

    A pair that lacks a half is left out.
    """

    def compute(scores: list[SampleScore]) -> Value:
        halves = defaultdict(list)
        for item in scores:
            about, epoch = item.sample_metadata or {}, (item.score.metadata or {}).get("epoch")
            halves[about["family"], about["blind"], about["pair_id"], epoch].append(
                item.score.value
            )
        groups = defaultdict(list)
        for (family, blind, _, _), passed in halves.items():
            if len(passed) != 2:
                continue
            if blind:
                groups[f"{family}_blind"].append(all(passed))
            else:
                groups["pair_accuracy"].append(all(passed))
                groups[family].append(all(passed))
        return {group: sum(right) / len(right) for group, right in groups.items()}

    return compute


@scorer(metrics=[pair_accuracy()])
def half_passed() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score | None:
        # An episode that the provider or one of Inspect's limits cut short has no score.
        if (found := state.store.get("score")) is None:
            return None
        passed = int(target.text in found.values())
        return Score(
            value=passed,
            answer=found["verdict"],
            explanation=state.store.get("note"),
            metadata=found | {"epoch": state.epoch, "scorer": SCORER},
        )

    return score
