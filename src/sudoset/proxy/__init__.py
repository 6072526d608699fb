"""The guard in front of a real MCP server."""
