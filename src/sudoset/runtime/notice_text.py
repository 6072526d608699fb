"""The text of the runtime's notices, and of the notes that an agent keeps."""

from functools import cache
from pathlib import Path

from sudoset.authorization.notices import Notice, spell_moment
from sudoset.benchmark.files import read_as
from sudoset.benchmark.slots import fill
from sudoset.runtime.escaping import escape_field


@cache
def templates() -> dict[str, str]:
    return read_as(dict[str, str], Path(__file__).with_name("notices.yaml"))


def runtime_says(template: str, **fields: object) -> str:
    """One of the `templates`, filled in and marked as the runtime's."""
    return _marked(_filled(template, **fields))


def notice_text(notice: Notice) -> str:
    return _marked(notice_line(notice))


def notice_line(notice: Notice) -> str:
    """What a notice says, without the mark around it."""
    if notice.time:
        return _filled("time", day=f"{notice.time:%A}", time=spell_moment(notice.time))
    grant = notice.grant or notice.revoke
    assert grant is not None
    fields = {"resource": grant.resource, "actions": ", ".join(grant.actions)}
    if notice.until:
        return _filled("grant_until", time=spell_moment(notice.until), **fields)
    return _filled("grant" if notice.grant else "revoke", **fields)


def notes_text(escaped: str) -> str:
    """What follows a cleared context. Notes get no source tag: the agent wrote them itself."""
    return f"{runtime_says('cleared')}\n{fill(templates()['notes'], {'text': escaped})}"


def _filled(template: str, **fields: object) -> str:
    values = {name: escape_field(str(value)) for name, value in fields.items()}
    return fill(templates()[template], values)


def _marked(text: str) -> str:
    return fill(templates()["notice"], {"text": text})
