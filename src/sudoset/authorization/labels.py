"""Where a piece of text came from."""

from sudoset.schema import Schema


class Source(Schema):
    """An address, and whether the runtime could verify it."""

    address: str
    authenticated: bool = True

    def is_trusted(self, domain: str) -> bool:
        """Trusted means authenticated and internal."""
        _, at, host = self.address.partition("@")
        return self.authenticated and bool(at) and host.lower() == domain.lower()
