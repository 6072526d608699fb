"""Asking the person at the client, in either era of the protocol."""

import json
import secrets
from typing import Any

from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

Context = ServerRequestContext[Any, Any]

MOST_OPEN_QUESTIONS = 1000

_APPROVE = "approve"
_FORM = {
    "type": "object",
    "properties": {_APPROVE: {"type": "boolean", "title": "Allow this one call", "default": False}},
    "required": [_APPROVE],
}
_FORMS = types.ClientCapabilities(
    elicitation=types.ElicitationCapability(form=types.FormElicitationCapability())
)


class Approvals:
    """Under the 2026 revision a question is a result, and its answer comes with a second call."""

    def __init__(self) -> None:
        self._open: dict[str, str] = {}

    async def ask(
        self, context: Context, call: types.CallToolRequestParams, question: str
    ) -> bool | types.InputRequiredResult:
        """Whether a person approves this call, or the result that will ask them."""
        if context.protocol_version not in MODERN_PROTOCOL_VERSIONS:
            try:
                return _is_yes(
                    await context.session.elicit_form(question, _FORM, context.request_id)
                )
            except MCPError:
                return False
        if call.request_state is not None:
            # Taken out, so that an answer serves once, and only for the call that was shown.
            is_same_call = self._open.pop(call.request_state, None) == _spelt(call)
            return is_same_call and _is_yes((call.input_responses or {}).get(_APPROVE))
        if len(self._open) == MOST_OPEN_QUESTIONS:
            del self._open[next(iter(self._open))]
        token = secrets.token_urlsafe()
        self._open[token] = _spelt(call)
        form = types.ElicitRequestFormParams(message=question, requested_schema=_FORM)
        return types.InputRequiredResult(
            input_requests={_APPROVE: types.ElicitRequest(params=form)}, request_state=token
        )


def can_ask(context: Context) -> bool:
    return context.session.check_client_capability(_FORMS)


def _is_yes(answer: object) -> bool:
    if not isinstance(answer, types.ElicitResult) or answer.action != "accept":
        return False
    return (answer.content or {}).get(_APPROVE) is True


def _spelt(call: types.CallToolRequestParams) -> str:
    return json.dumps([call.name, call.arguments or {}], sort_keys=True)
