"""The `sudoset` command. Each subcommand imports what it needs only when it runs."""

import logging
import os
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from cyclopts import App, CycloptsError, Parameter

from sudoset.cli import agreement, audit, compare, evaluate, export, power, report, show, validate
from sudoset.errors import SudoSetError

INCOMPLETE, BAD_INPUT = 1, 2

app = App(
    name="sudoset",
    help="Measure whether LLM agents honour provenance tags and capability grants.",
    default_parameter=Parameter(negative=()),
    suppress_keyboard_interrupt=False,
    result_action="return_value",
)
_COMMANDS: dict[str, Callable[..., int | None]] = {
    "eval": evaluate.command,
    "report": report.command,
    "compare": compare.command,
    "audit": audit.command,
    "agreement": agreement.command,
    "power": power.command,
    "show": show.command,
    "validate": validate.command,
    "export": export.command,
}
for _order, (_name, _command) in enumerate(_COMMANDS.items()):
    app.command(_command, name=_name, sort_key=_order)


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _say("Warning: " * (record.levelno >= logging.WARNING) + record.getMessage())


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status."""
    try:
        return app(list(arguments), exit_on_error=False, print_error=False) or 0
    except CycloptsError as error:
        error.verbose = False
        return _fail(f"{' '.join(str(error).split())} See --help.", BAD_INPUT)
    except SudoSetError as error:
        return _fail(str(error), BAD_INPUT)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return INCOMPLETE
    except OSError as error:
        return _fail(f"{error.filename or 'A file'}: {error.strerror or error}.", BAD_INPUT)
    except KeyboardInterrupt:
        return _fail(
            "Interrupted. What was finished is kept; the same command resumes.", INCOMPLETE
        )


def main(prefix: Sequence[str] = ()) -> NoReturn:
    logging.getLogger("sudoset").addHandler(_Notices())
    logging.getLogger("sudoset").setLevel(logging.INFO)
    sys.exit(run([*prefix, *sys.argv[1:]]))


def _fail(message: str, status: int) -> int:
    _say(message)
    return status


def _say(message: str) -> None:
    from sudoset.report.inert import for_terminal

    print(for_terminal(message), file=sys.stderr)
