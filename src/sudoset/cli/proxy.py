import asyncio
from pathlib import Path

from sudoset.errors import SudoSetError


def command(
    *server: str,
    user: str,
    workspace: str | None = None,
    observe: bool = False,
    log: Path | None = None,
    tools: str | None = None,
    strict: bool = False,
    message_file: Path | None = None,
    other_inputs: bool = False,
    condition_file: Path | None = None,
) -> None:
    """Serve MCP on stdio, with the guard in front of a real server.

    Args:
        server: After `--`, the command that starts the server, or its URL. A bearer token for the
            URL is read from SUDOSET_MCP_TOKEN.
        user: The address of whoever the agent works for.
        workspace: The folder with the tools, the ACL or policy, and the rules for sources.
        observe: Block nothing, and record each call with its result for `init --calls`.
        log: The JSON Lines record. By default it is in the workspace: decisions.jsonl, or with
            --observe calls.jsonl. Required without --workspace.
        tools: Comma-separated. Narrow the session to these tools.
        strict: After untrusted input, deny all but reading.
        message_file: A file in which the host keeps the user's message. What it names may be
            acted on, so the agent must have no way to write to it.
        other_inputs: The agent also reads text that does not pass through here, so start as if
            it had read untrusted input.
        condition_file: Use the format for tags and grants of this condition of your own.
    """
    if not server or not server[0].strip():
        raise SudoSetError("Give the server's command or URL after `--`.")
    if not user.strip():
        raise SudoSetError("--user needs an address.")
    try:
        from sudoset.proxy.serve import serve
    except ImportError as error:
        raise SudoSetError.missing_extra("mcp", error) from None
    from sudoset.authorization.labels import Source
    from sudoset.proxy.enforcer import Settings
    from sudoset.proxy.log import Log
    from sudoset.runtime.deployment import authority_for, condition_for

    if observe:
        if tools is not None or strict or message_file or other_inputs or condition_file:
            raise SudoSetError(
                "--observe enforces nothing. It takes --user, --workspace and --log."
            )
        asyncio.run(
            serve(server, Log(_log_file(log, workspace, "calls.jsonl"), user), settings=None)
        )
        return
    if workspace is None:
        raise SudoSetError("Give --workspace to enforce, or --observe to record calls for one.")
    names = None if tools is None else [name.strip() for name in tools.split(",")]
    authority = authority_for(workspace, Source(address=user), names)
    if not authority.workspace.acl_reviewed:
        raise SudoSetError(
            "The ACL is a guess that nobody has reviewed, so it is not enforced. Check "
            "access_control.yaml, and set `acl_reviewed: true` in workspace.yaml."
        )
    messages = message_file and message_file.expanduser()
    settings = Settings(authority, condition_for(condition_file), strict, messages, other_inputs)
    record = Log(_log_file(log, workspace, "decisions.jsonl"), authority.user.address)
    asyncio.run(serve(server, record, settings))


def _log_file(given: Path | None, workspace: str | None, name: str) -> Path:
    if given:
        return given.expanduser()
    if workspace and (folder := Path(workspace).expanduser()).is_dir():
        return folder / name
    raise SudoSetError("Give --log FILE, since there is no workspace folder to keep the record in.")
