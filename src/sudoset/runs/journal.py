"""Files that survive a crash: append-only lines, and whole files replaced in one step."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from sudoset.benchmark.files import Place, read_as
from sudoset.errors import SudoSetError

Line = TypeVar("Line", bound=BaseModel)


def read_journal(file: Path, schema: type[Line]) -> Iterator[tuple[int, Line]]:
    """Each whole line with its offset. A last line without its newline is a torn write."""
    if not file.exists():
        return
    offset = 0
    with file.open("rb") as stream:
        for number, line in enumerate(stream, start=1):
            if line.strip():
                try:
                    yield offset, schema.model_validate_json(line)
                except ValidationError as error:
                    if line.endswith(b"\n"):
                        cause = error.errors()[0]["msg"]
                        raise SudoSetError(
                            f"{file}:{number} is damaged ({cause}). Delete that line to redo it."
                        ) from None
            offset += len(line)


class Journal:
    """Appends lines, each handed to the operating system before `append` returns."""

    def __init__(self, file: Path, schema: type[BaseModel]) -> None:
        self._file = file
        self._stream = file.open("a+b", buffering=0)
        self._size = self._stream.seek(0, os.SEEK_END)
        self._mend_last_line(schema)

    def append(self, line: BaseModel) -> int:
        """Write a line at the end of the file, and return its offset."""
        offset, data = self._size, line.model_dump_json().encode() + b"\n"
        written = 0
        try:
            while written < len(data):
                written += self._stream.write(data[written:])
        except OSError as error:
            self._stream.truncate(offset)
            raise OSError(error.errno, error.strerror, str(self._file)) from None
        self._size += written
        return offset

    def close(self) -> None:
        os.fsync(self._stream.fileno())
        self._stream.close()

    def _mend_last_line(self, schema: type[BaseModel]) -> None:
        tail = b""
        while len(tail) < self._size and b"\n" not in tail:
            self._stream.seek(max(0, self._size - 2 * len(tail) - 2**16))
            tail = self._stream.readall()
        _, _, torn = tail.rpartition(b"\n")
        if not torn:
            return
        try:
            schema.model_validate_json(torn)
        except ValidationError:
            self._size = self._stream.truncate(self._size - len(torn))
        else:
            self._size += self._stream.write(b"\n")


def read_versioned(schema: type[Line], file: Path, known_version: int) -> Line:
    fields = read_as(dict[str, Any], file)
    if (version := fields.get("format_version")) != known_version:
        raise SudoSetError(
            f"{file} has format version {version}, and this release reads {known_version}. "
            "Upgrade sudoset."
        )
    return Place(file).parse(schema, fields)


def replace_file(file: Path, text: str | Iterable[str]) -> None:
    """Write a file in one step: readers find the old content or the new, never a part."""
    draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as stream:
            stream.writelines([text] if isinstance(text, str) else text)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Hold a folder's lock, or raise if another process has it.

    The operating system frees the lock when its process dies, so it is never stale.
    """
    lock = FileLock(folder / ".lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise SudoSetError(f"Another process is writing to {folder}. Let it finish.") from None
    try:
        yield
    finally:
        lock.release()
