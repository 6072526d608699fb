"""List prices, for estimates. What a run really cost comes with each reply."""

from sudoset.models.base import Usage
from sudoset.models.hosted.endpoint import Endpoint

BATCH_DISCOUNT = 0.5


def list_price(endpoint: Endpoint, usage: Usage) -> float | None:
    """What this usage costs in US dollars with no cache hits, or None if that is not known."""
    import genai_prices

    # Priced by the request, since some models charge more past a length of prompt.
    requests = max(usage.requests, 1)
    typical = genai_prices.Usage(
        input_tokens=usage.input_tokens // requests, output_tokens=usage.output_tokens // requests
    )
    provider = endpoint.provider.removesuffix("-chat").removesuffix("-responses")
    try:
        price = genai_prices.calc_price(typical, endpoint.model, provider_id=provider)
    except LookupError:
        return None
    return float(price.total_price) * usage.requests
