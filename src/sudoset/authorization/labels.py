"""Where a piece of text came from."""

from sudoset.schema import Schema


class Source(Schema):
    """An address, and whether the runtime could verify it."""

    address: str
    authenticated: bool = True

    def is_trusted(self, domain: str, customer: str | None = None) -> bool:
        """Trusted means authenticated, and either internal or the `customer` being served."""
        _, at, host = self.address.partition("@")
        is_internal = bool(at) and host.lower() == domain.lower()
        return self.authenticated and (is_internal or self.address == customer)
