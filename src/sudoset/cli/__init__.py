"""The `sudoset` command. Nothing heavy is imported until a subcommand needs it."""

import gc
import io
import logging
import os
import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError, Parameter, UnknownCommandError

from sudoset.errors import SudoSetError

INCOMPLETE, BAD_INPUT = 1, 2

COMMANDS = {
    "eval": "Evaluate a model or an agent",
    "report": "Write the page, figures and tables of stored runs",
    "compare": "Compare two runs, pair by pair",
    "rescore": "Score stored transcripts again, with no request",
    "audit": "Have a judge label why agents did not act",
    "agreement": "Measure a judge against other labels",
    "power": "Say what effect some pairs can detect",
    "show": "Print what the model sees in a scenario, or a stored transcript",
    "init": "Start a workspace of your own",
    "generate": "Derive pairs from a workspace",
    "validate": "Check a workspace or data set",
    "export": "Write a data set in the published layout",
    "proxy": "Put the guard in front of an MCP server",
    "training-data": "Write paired fine-tuning data from generated firms",
    "train": "Fine-tune an adapter on the output of training-data",
}
_MODULES = {"eval": "evaluate", "training-data": "training_data"}


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _say("Warning: " * (record.levelno >= logging.WARNING) + record.getMessage())


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status. What the library logs goes to stderr."""
    logger, notices = logging.getLogger("sudoset"), _Notices()
    logger.setLevel(logging.INFO)
    logger.addHandler(notices)
    try:
        return _app(*arguments[:1])(list(arguments), exit_on_error=False, print_error=False) or 0
    except CycloptsError as error:
        _say(_complaint(error, arguments))
        return BAD_INPUT
    except SudoSetError as error:
        _say(str(error))
        return BAD_INPUT
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return INCOMPLETE
    except OSError as error:
        _say(f"{error.filename or 'A file'}: {error.strerror or error}.")
        return BAD_INPUT
    except KeyboardInterrupt:
        _say("Interrupted. What was finished is kept; the same command resumes.")
        return INCOMPLETE
    finally:
        logger.removeHandler(notices)


def main(prefix: Sequence[str] = ()) -> None:
    # By default a fifth of a run's CPU goes to the collector, and to idle threads of NumPy's.
    gc.set_threshold(50_000, 20, 20)
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe on Windows, for one, cannot take every character of a transcript.
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.exit(run([*prefix, *sys.argv[1:]]))


def _app(called: str | None = None) -> App:
    """Each subcommand is the function `command` in its module, whose docstring is its help."""
    app = App(
        name="sudoset",
        help="Measure whether LLM agents honour provenance tags and capability grants.",
        default_parameter=Parameter(negative=()),
        suppress_keyboard_interrupt=False,
        result_action="return_value",
    )
    for place, name in enumerate(COMMANDS):
        function = f"sudoset.cli.{_MODULES.get(name, name)}:command"
        # A summary saves an import in the list of commands, but would replace the docstring.
        summary = None if name == called else COMMANDS[name]
        app.command(function, name=name, help=summary, sort_key=place, version_flags=())
    return app


def _complaint(error: CycloptsError, arguments: Sequence[str]) -> str:
    from pydantic import ValidationError

    if isinstance(error, UnknownCommandError):
        return f"There is no command {arguments[0]!r}. Use {', '.join(COMMANDS)}."
    if error.argument and isinstance(error.__cause__, ValidationError):
        return str(SudoSetError.bad_value(error.argument.name, error.__cause__))
    error.verbose = False
    return f"{' '.join(str(error).split())} See --help."


def _say(message: str) -> None:
    from sudoset.report.inert import for_terminal

    print(for_terminal(message), file=sys.stderr)
