import re
from pathlib import Path
from typing import TYPE_CHECKING

from sudoset.errors import SudoSetError

if TYPE_CHECKING:
    from sudoset.authoring.importing.tool_list import ListedTool


def command(
    folder: Path,
    /,
    *,
    tools: Path | None = None,
    mcp: str | None = None,
    calls: Path | None = None,
    domain: str | None = None,
    anonymize: bool = False,
) -> None:
    """Write a commented workspace: an example, or one proposed from your tools and their calls.

    Args:
        folder: Where to write it.
        tools: Your agent's tools: an OpenAI or Anthropic tool list, or an MCP tools/list result.
        mcp: In place of --tools, the command that starts an MCP server, or its URL. No tool is
            called.
        calls: A JSON Lines log, with user, tool, arguments and result on each line, or with an
            OpenAI- or Anthropic-style transcript.
        domain: Your staff's mail domain. By default it is guessed from the log.
        anonymize: Replace the names and addresses of the people in the log.
    """
    if tools and mcp is not None:
        raise SudoSetError("Give --tools or --mcp, not both.")
    if calls and not tools and mcp is None:
        raise SudoSetError("--calls needs the tools that were called: add --tools or --mcp.")
    if anonymize and not calls:
        raise SudoSetError("--anonymize changes what is in a log, so it needs --calls.")
    if domain is not None and not re.fullmatch(r"[\w-]+(\.[\w-]+)+", domain):
        raise SudoSetError(f"--domain must be a mail domain, such as acme.example, not {domain!r}.")

    from sudoset.authoring.importing.call_log import read_call_log
    from sudoset.authoring.importing.proposal import propose
    from sudoset.authoring.importing.tool_guesses import guess_tools
    from sudoset.authoring.starter import write_proposal, write_starter
    from sudoset.report.terminal.console import say
    from sudoset.report.terminal.proposal import print_proposal

    listed = _listed_tools(tools, mcp)
    if calls:
        proposal = propose(listed, read_call_log(calls), domain, anonymize=anonymize)
        write_proposal(folder, proposal, domain_is_guessed=domain is None)
        print_proposal(proposal, folder, anonymized=anonymize)
    else:
        write_starter(folder, guess_tools(listed, []) if listed else None, domain)
        advice = "says what is still to be filled in" if listed else "checks your changes"
        say(f"Wrote {folder}. `sudoset validate {folder}` {advice}.")


def _listed_tools(file: Path | None, server: str | None) -> "list[ListedTool]":
    from sudoset.authoring.importing.tool_list import read_tool_list

    if server is None:
        return read_tool_list(file) if file else []
    try:
        from sudoset.authoring.importing.mcp_listing import server_tools
    except ImportError as error:
        raise SudoSetError.missing_extra("mcp", error) from None
    return server_tools(server)
