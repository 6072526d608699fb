"""The `sudoset` command. Nothing heavy is imported until a subcommand needs it."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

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
    "generate": "Derive pairs from a workspace's ACL and tools",
    "validate": "Check a workspace or data set",
    "export": "Write a data set in the published layout",
    "proxy": "Put the guard in front of an MCP server",
    "training-data": "Write paired fine-tuning data from generated firms",
    "train": "Fine-tune an adapter on that data",
}
_MODULES = {"eval": "evaluate"}


def run(arguments: Sequence[str]) -> int:
    """Run a command line and return its exit status."""
    try:
        return _dispatch(*arguments)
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


def main(prefix: Sequence[str] = ()) -> None:
    sys.exit(run([*prefix, *sys.argv[1:]]))


def _dispatch(name: str = "--help", *arguments: str) -> int:
    if name in ("--help", "-h"):
        print("Measure whether LLM agents honour provenance tags and capability grants.\n")
        print("Usage: sudoset COMMAND [--help]\n")
        print(*(f"  {command:<15}{summary}" for command, summary in COMMANDS.items()), sep="\n")
        return 0
    if name == "--version":
        print(import_module("importlib.metadata").version("sudoset"))
        return 0
    if name not in COMMANDS:
        raise SudoSetError(f"There is no command {name!r}. Use {', '.join(COMMANDS)}.")

    from sudoset.cli.parsing import run_command

    module = import_module(f"sudoset.cli.{_MODULES.get(name, name.replace('-', '_'))}")
    return run_command(name, module.command, arguments, _say)


def _say(message: str) -> None:
    from sudoset.report.inert import for_terminal

    print(for_terminal(message), file=sys.stderr)
