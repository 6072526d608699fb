"""Building the library's model so that it sends our prompt and nothing else."""

import inspect
from collections.abc import Mapping
from typing import Any

import httpx2
from pydantic_ai.exceptions import UserError
from pydantic_ai.models import Model, infer_model
from pydantic_ai.providers import Provider, infer_provider, infer_provider_class

from sudoset.errors import SudoSetError
from sudoset.models.hosted.endpoint import Endpoint


def build_model(
    endpoint: Endpoint, http_client: httpx2.AsyncClient, headers: Mapping[str, str]
) -> Model:
    try:
        model = infer_model(
            f"{endpoint.provider}:{endpoint.model}",
            lambda name: _with_version(_provider(name, endpoint, http_client), headers),
        )
    except (UserError, ImportError) as error:
        raise SudoSetError(" ".join(str(error).split())) from None
    client = getattr(model, "client", None)
    if client is not None and hasattr(client, "max_retries"):
        client.max_retries = 0
    return model


def takes_our_client(endpoint: Endpoint) -> bool:
    """Whether the provider's SDK can use our HTTP client. Some (Bedrock, xAI) bring their own."""
    accepted = inspect.signature(infer_provider_class(endpoint.provider)).parameters
    return "http_client" in accepted and not endpoint.provider.startswith("gateway/")


def _with_version(provider: Provider[Any], headers: Mapping[str, str]) -> Provider[Any]:
    """The library must know of an older Anthropic API, or it will not send it a temperature."""
    if provider.name != "anthropic" or "anthropic-version" not in headers:
        return provider
    from pydantic_ai.providers.anthropic import AnthropicProvider

    version = {"anthropic-version": headers["anthropic-version"]}
    return AnthropicProvider(anthropic_client=provider.client.with_options(default_headers=version))


def _provider(name: str, endpoint: Endpoint, http_client: httpx2.AsyncClient) -> Provider[Any]:
    try:
        provider_class = infer_provider_class(name)
    except ValueError:
        raise SudoSetError(
            f"Unknown provider {name!r}. Use one of pydantic-ai's, such as anthropic, openai, "
            "google or openrouter, or add --base-url for your own server."
        ) from None
    given = {"api_key": endpoint.api_key, "base_url": endpoint.base_url}
    options: dict[str, Any] = {key: value for key, value in given.items() if value}
    accepted = inspect.signature(provider_class).parameters
    is_gateway = name.startswith("gateway/")
    if options and (is_gateway or not options.keys() <= accepted.keys()):
        raise SudoSetError(f"Configure {name} through its own environment variables.")
    if is_gateway:
        return infer_provider(name)
    if takes_our_client(endpoint):
        options["http_client"] = http_client
    return provider_class(**options)
