"""Which provider a model name means, where it is, and which key may go there."""

import os
import re
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

from sudoset.errors import SudoSetError
from sudoset.models.secrets import redact

COMPATIBLE = "compatible"

_BARE_NAMES = {"anthropic": r"claude-", "openai": r"gpt-(?!oss)|o\d", "google": r"gemini-"}
# Not `mistral:`, since that is also how Ollama's names for those models begin.
_SERVER_PREFIXES = ("ollama", "vllm", "litellm", "openrouter")
_KEY_VARIABLES = {
    "anthropic": ("ANTHROPIC_API_KEY",),
    "openai": ("OPENAI_API_KEY",),
    "openai-chat": ("OPENAI_API_KEY",),
    "openai-responses": ("OPENAI_API_KEY",),
    "google": ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
}


@dataclass(frozen=True)
class Endpoint:
    """Where a hosted model is.

    Attributes:
        lost_its_prefix: Whether the user's name for it began with its server's, as in `ollama:`.
        secrets: What requests carry besides the key, and no message may quote.
    """

    provider: str
    model: str
    base_url: str | None = None
    api_key_env: str | None = None
    lost_its_prefix: bool = False
    secrets: tuple[str, ...] = field(default=(), repr=False)

    @classmethod
    def resolve(cls, name: str, base_url: str | None, api_key_env: str | None) -> Self:
        if base_url is not None:
            _check_url(base_url)
        prefix, colon, rest = name.partition(":")
        # With a base URL, `llama3:8b` is a tag in a model's name rather than a provider.
        if colon and (
            base_url is None or prefix in (COMPATIBLE, *_SERVER_PREFIXES, *_KEY_VARIABLES)
        ):
            if not rest:
                raise SudoSetError(f"Give a model's name after {name!r}.")
            if base_url and prefix in _SERVER_PREFIXES:
                return cls(COMPATIBLE, rest, base_url, api_key_env, lost_its_prefix=True)
            return cls(prefix, rest, base_url, api_key_env)
        for provider, pattern in _BARE_NAMES.items():
            if re.match(pattern, name):
                return cls(provider, name, base_url, api_key_env)
        if base_url is None:
            raise SudoSetError(
                f"Unknown model {name!r}. Use claude-…, gpt-…, gemini-…, PROVIDER:NAME, "
                "local:REPO_OR_FOLDER or control:NAME, or add --base-url for your own server."
            )
        return cls(COMPATIBLE, name, base_url, api_key_env)

    @property
    def company(self) -> str:
        """The provider, by whichever of its APIs."""
        return self.provider.removesuffix("-chat").removesuffix("-responses")

    @property
    def api_key(self) -> str | None:
        """The key to send, or None to let the provider read its own variable.

        The key in that variable never goes to a base URL.
        """
        if self.api_key_env:
            return os.environ.get(self.api_key_env, "").strip()
        return "no-key" if self.base_url else None

    def redact(self, text: str) -> str:
        return redact(text, self.api_key, *self.secrets)

    def require_key(self) -> None:
        """Raise if a key or URL is lacking, before the slow import of the provider's library."""
        if self.provider == COMPATIBLE and not self.base_url:
            raise SudoSetError("A compatible server needs --base-url.")
        usual = () if self.base_url else _KEY_VARIABLES.get(self.provider, ())
        variables = (self.api_key_env,) if self.api_key_env else usual
        if variables and not any(os.environ.get(name, "").strip() for name in variables):
            # Someone may have passed the key itself, which must not be echoed.
            name = variables[0] if re.fullmatch(r"[A-Z_][A-Z0-9_]*", variables[0]) else None
            raise SudoSetError(
                f"{self.model} needs a key: set {name or 'the variable named by --api-key-env'}."
            )
        if not (self.api_key or "").isprintable():
            raise SudoSetError(f"The key for {self.model} holds a line break or the like.")


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid:
        raise SudoSetError("--base-url must be a full URL, such as http://localhost:8000/v1.")
    if parts.username or parts.password or parts.query:
        raise SudoSetError(
            "--base-url is stored with the run, so it may hold no credentials or query. "
            "Pass a key with --api-key-env."
        )
