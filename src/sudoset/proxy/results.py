"""A server's result, as something that the guard can read and tag."""

from typing import Any

from mcp import types

from sudoset.runtime.exposure import structure_of

_MEDIA = (types.ImageContent, types.AudioContent)


def content_of(result: types.CallToolResult) -> Any:
    """A result's text. Where a server gives a list as one block an item, it is that list."""
    texts = [_text_of(block) for block in result.content if not isinstance(block, _MEDIA)]
    if result.content and not texts:
        return "[The image or sound that follows is from this source.]"
    if not texts and result.structured_content is not None:
        return result.structured_content
    items = list(map(structure_of, texts)) if len(texts) > 1 else []
    return items if items and all(isinstance(item, dict) for item in items) else "\n".join(texts)


def tagged(text: str, original: types.CallToolResult) -> types.CallToolResult:
    """The tagged text and any media. Structured content would reach the agent with no tag."""
    media = [
        block.model_copy(update={"meta": None})
        for block in original.content
        if isinstance(block, _MEDIA)
    ]
    content: list[types.ContentBlock] = [types.TextContent(text=text), *media]
    return types.CallToolResult(content=content, is_error=original.is_error)


def failure(text: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)


def _text_of(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent():
            return block.text
        case types.EmbeddedResource(resource=types.TextResourceContents() as resource):
            return resource.text
        case types.ResourceLink():
            return f"[A link to {block.uri}]"
    return "[A binary resource was withheld.]"
