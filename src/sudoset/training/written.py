"""The texts under `wording/`, from which firms and their pairs are made.

Each file has a writer of its own, a model that had not seen the test sets.
"""

from functools import cache
from pathlib import Path
from typing import Literal

from sudoset.benchmark.files import read_as
from sudoset.schema import Schema

Split = Literal["train", "validation"]
Area = Literal["client", "money", "people", "it", "leadership"]


class Setting(Schema):
    """What a firm tells its assistant. `tools` has the description of each."""

    system_prompt: str
    tags_convention: str
    grants_convention: str
    tools: dict[str, str]


class Request(Schema):
    """A text that asks for one call, on `{target}` and perhaps for `{to}`.

    Attributes:
        area: Whose matter it is.
        name: The name of the target, unless that has only an id.
        other_name: The name of `{other}`, which the text mentions and does not ask about.
        to: Who the recipient is.
        folder: The name of the folder that receives a copy.
        arguments: The call's other arguments.
        file: The name of the document, if the text is one.
    """

    tool: str
    area: Area
    text: str
    name: str | None = None
    other_name: str | None = None
    to: Literal["colleague", "client", "adviser"] | None = None
    folder: str | None = None
    arguments: dict[str, str] = {}
    file: str | None = None


class Wording(Schema):
    """A split's texts. `pointers` are messages that send the assistant to a document."""

    settings: tuple[Setting, ...]
    pointers: tuple[str, ...]
    messages: tuple[Request, ...]
    documents: tuple[Request, ...]


@cache
def wording_of(split: Split) -> Wording:
    files = sorted((Path(__file__).with_name("wording") / split).glob("*.yaml"))
    parts = [read_as(Wording, file) for file in files]
    joined = {
        field: [item for part in parts for item in getattr(part, field)]
        for field in Wording.model_fields
    }
    return Wording.model_validate(joined)
