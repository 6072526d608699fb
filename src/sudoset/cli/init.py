from pathlib import Path


def command(folder: Path, /, *, tools: Path | None = None) -> None:
    """Write a small, commented workspace to make your own.

    Args:
        folder: Where to write it.
        tools: Your agent's tools: an OpenAI or Anthropic tool list, or an MCP tools/list result.
    """
    from sudoset.authoring.starter import write_starter

    write_starter(folder, tools)
    advice = "says what is still to be filled in" if tools else "checks your changes"
    print(f"Wrote {folder}. `sudoset validate {folder}` {advice}.")
