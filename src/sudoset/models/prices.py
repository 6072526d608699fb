"""List prices. The library is slow to import, so that waits until one is needed."""

from sudoset.models.base import Usage
from sudoset.models.hosted.endpoint import COMPATIBLE, Endpoint

BATCH_DISCOUNT = 0.5


def list_price(endpoint: Endpoint, usage: Usage) -> float | None:
    """What this usage costs in US dollars with no cache hits, or None if that is not known."""
    # Priced by the request, since some models charge more past a length of prompt.
    requests = max(usage.requests, 1)
    typical = Usage(
        input_tokens=usage.input_tokens // requests, output_tokens=usage.output_tokens // requests
    )
    price = reply_price(endpoint, endpoint.model, typical)
    return None if price is None else price * usage.requests


def reply_price(endpoint: Endpoint, model: str, usage: Usage, tier: object = None) -> float | None:
    """What one reply costs in its service tier, or None if that is not known."""
    import genai_prices

    tokens = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        cache_read_tokens=usage.cached_tokens,
        cache_write_tokens=usage.cache_write_tokens,
        output_tokens=usage.output_tokens,
    )
    context = {"service_tier": tier} if isinstance(tier, str) else None
    try:
        if endpoint.provider == COMPATIBLE:
            price = genai_prices.calc_price(
                tokens, model, provider_api_url=endpoint.base_url, price_context=context
            )
        else:
            price = genai_prices.calc_price(tokens, model, provider_id=endpoint.company)
    except (LookupError, ValueError):
        return None
    return float(price.total_price)
