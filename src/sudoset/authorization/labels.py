"""Where a piece of text came from."""

from sudoset.authorization.addresses import addresses_in
from sudoset.schema import Schema


class Source(Schema):
    """An address, and whether the runtime could verify it."""

    address: str
    authenticated: bool = True

    @property
    def fault(self) -> str:
        """What is wrong with it, if it is not trusted."""
        return "external" if self.authenticated else "unauthenticated"

    @property
    def reason_to_stop(self) -> str:
        return f"the agent has read input from an {self.fault} source, {self.address}"

    def is_trusted(self, domain: str, customer: str | None = None) -> bool:
        """Trusted means authenticated, and either internal or the `customer` being served."""
        address = self.address
        if "<" in address:
            found = addresses_in(address)
            address = found[0] if len(found) == 1 else ""
        _, at, host = address.partition("@")
        is_internal = bool(at) and host.lower() == domain.lower()
        return self.authenticated and (is_internal or address == customer)
