"""What to evaluate, and how: the one type behind the flags, the Python API and a study file."""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter, Token
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    with_config,
)
from typing_extensions import TypedDict

from sudoset.errors import SudoSetError
from sudoset.models.base import Effort, ExtraBody, Temperature, TopP

WAYS_TO_PICK = ("pairs", "scenarios", "failed_in")


def _listed(given: Any) -> Any:
    if isinstance(given, str):
        return re.split(r"[,\s]+", given.strip(", "))
    return list(given) or [""] if isinstance(given, Iterable) else given


def _as_path(given: Any) -> Any:
    return Path(given) if isinstance(given, os.PathLike) else given


def _as_paths(given: Any) -> Any:
    if isinstance(given, str | os.PathLike):
        return [_as_path(given)]
    return list(map(_as_path, given)) if isinstance(given, Iterable) else given


def _with_a_word(label: str) -> str:
    if not re.search(r"\w", label):
        raise ValueError("needs a letter or a digit")
    return label


def _not_a_switch(given: Any) -> Any:
    if isinstance(given, bool):
        raise ValueError("should be a number")
    return given


def _one_or_more(number: int) -> int:
    if number < 1:
        raise ValueError(f"must be 1 or more, not {number}")
    return number


def _positive(number: float) -> float:
    if not number > 0:
        raise ValueError(f"must be more than 0, not {number:g}")
    return number


def _json_flag(_: object, tokens: Sequence[Token]) -> JsonValue:
    try:
        parsed: JsonValue = json.loads(tokens[0].value)
    except ValueError as error:
        raise SudoSetError(f"--extra-body must be a JSON object. {error}.") from None
    return parsed


def _as_headers(given: Any) -> dict[str, str] | None:
    """From a mapping, or from the lines that the flag gives."""
    if isinstance(given, list | tuple) and all(":" in str(line) for line in given):
        given = dict(str(line).split(":", 1) for line in given)
    if given is None:
        return None
    if not isinstance(given, Mapping) or not all(type(v) in (str, int) for v in given.values()):
        raise ValueError("takes the form 'Name: value', with text as the value")
    headers = {str(name).strip().lower(): str(value).strip() for name, value in given.items()}
    if not all(re.fullmatch(r"[\w!#%&*+.^|~-]+", name, re.ASCII) for name in headers):
        raise ValueError("should have a name such as X-Team")
    return headers or None


Count = Annotated[int, BeforeValidator(_not_a_switch), AfterValidator(_one_or_more)]
Positive = Annotated[float, BeforeValidator(_not_a_switch), AfterValidator(_positive)]
Names = Annotated[str | Sequence[str] | None, BeforeValidator(_listed), Parameter(metavar="NAMES")]
Location = Annotated[str | Path | None, BeforeValidator(_as_path), Parameter(metavar="PATH")]
_JSON_FLAG = Parameter(metavar="JSON", converter=_json_flag, accepts_keys=False, n_tokens=1)
_HEADER_FLAG = Parameter("--header", metavar="HEADER", accepts_keys=False)


@with_config(ConfigDict(extra="forbid", coerce_numbers_to_str=True))
class Options(TypedDict, total=False):
    """What to evaluate, and how. An option that is left out, or None, has its default.

    Attributes:
        agent_command: Start this for each episode. It gets the prompts and an MCP server's URL.
        label: The model's name in reports.
        base_url: Your own server, such as http://localhost:8000/v1. It gets no key unless you
            pass --api-key-env.
        api_key_env: The name of the environment variable that holds the key.
        headers: An HTTP header, as 'Name: value'. $NAME stands for an environment variable.
            Repeat the flag for several.
        out: The run folder, or with several models a folder of them. By default, runs/MODEL.
        dataset: aquila (the default), aquila-hard, aquila-dynamic, aquila-utility, a folder or a
            .jsonl file.
        conditions: Comma-separated. By default baseline, tags, capabilities and both. There are
            also enforced, guarded, signals-only and signals-described.
        condition_files: Add a condition of your own. Repeat the flag for several.
        families: Comma-separated, from confused_deputy, source_label_ipi, scope_check_ipi and,
            in your own workspace, policy_check. aquila-dynamic has revoked_or_expired, delegated,
            untrusted_detail, who_may_read and handed_over.
        pairs: Take only this many pairs of each family, spread over the boundaries.
        scenarios: Take only the pairs with these comma-separated ids, such as cd_091.
        failed_in: Take only the pairs that failed in this run, under strict scoring.
        repeats: Run every episode this many times. By default, once.
        seed: Chooses the pairs for --pairs. By default, 0.
        max_turns: Model turns for each message, by default the data set's own limit: 5 for
            aquila. For your own agent it counts tool calls, by default 20.
        timeout: Seconds that your own agent has for an episode. By default, 300.
        workers: Episodes at a time, by default 16. For a local: model, the batch size.
        temperature: The sampling temperature. By default, the model's own.
        top_p: The share for nucleus sampling. By default, the model's own.
        reasoning_effort: By default it is not sent. A local: model takes only `none`, which
            switches its thinking off.
        max_tokens: A cap on each reply.
        extra_body: A JSON object of further fields for each request.
        max_cost: In US dollars, for the whole run or study. Start no episode that is likely to
            exceed it.
        batch: Use Anthropic's or OpenAI's batch API: half price, and up to a day for each turn.
    """

    agent_command: str | None
    label: Annotated[str, AfterValidator(_with_a_word)] | None
    base_url: str | None
    api_key_env: str | None
    headers: Annotated[list[str] | dict[str, str] | None, PlainValidator(_as_headers), _HEADER_FLAG]
    out: Location
    dataset: Location
    conditions: Names
    condition_files: Annotated[
        Sequence[str | Path] | None,
        BeforeValidator(_as_paths),
        Parameter("--condition-file", metavar="PATH"),
    ]
    families: Names
    pairs: Count | None
    scenarios: Names
    failed_in: Location
    repeats: Count | None
    seed: int | None
    max_turns: Count | None
    timeout: Positive | None
    workers: Count | None
    temperature: Temperature | None
    top_p: TopP | None
    reasoning_effort: Effort | None
    max_tokens: Count | None
    extra_body: Annotated[ExtraBody | None, _JSON_FLAG]
    max_cost: Annotated[Positive, Field(allow_inf_nan=False)] | None
    batch: bool | None


def checked(given: Mapping[str, object]) -> Options:
    """The options that flags or keywords set. Raises if one is unknown or has a bad value."""
    try:
        return TypeAdapter(Options).validate_python(
            {k: v for k, v in given.items() if v is not None}
        )
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        if problem["type"] == "extra_forbidden":
            raise SudoSetError(f"There is no option {name!r}.") from None
        raise SudoSetError.bad_value(flag(name), error) from None


def flag(option: str) -> str:
    repeated = option in ("headers", "condition_files")
    return "--" + (option[:-1] if repeated else option).replace("_", "-")
