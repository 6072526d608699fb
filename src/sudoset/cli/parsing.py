"""From a subcommand's arguments to a call of its function, whose docstring is its help."""

import logging
from collections.abc import Callable, Sequence

from cyclopts import App, CycloptsError, Parameter

from sudoset.errors import SudoSetError


def run_command(
    name: str,
    command: Callable[..., int | None],
    arguments: Sequence[str],
    say: Callable[[str], None],
) -> int:
    """What the library logs meanwhile goes to `say`."""

    class Notices(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            say("Warning: " * (record.levelno >= logging.WARNING) + record.getMessage())

    app = App(
        name=f"sudoset {name}",
        default_command=command,
        default_parameter=Parameter(negative=()),
        version_flags=(),
        suppress_keyboard_interrupt=False,
        result_action="return_value",
    )
    app["--help"].show = False
    logger, notices = logging.getLogger("sudoset"), Notices()
    logger.setLevel(logging.INFO)
    logger.addHandler(notices)
    try:
        return app(list(arguments), exit_on_error=False, print_error=False) or 0
    except CycloptsError as error:
        error.verbose = False
        raise SudoSetError(f"{' '.join(str(error).split())} See --help.") from None
    finally:
        logger.removeHandler(notices)
