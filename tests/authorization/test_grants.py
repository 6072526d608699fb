import pytest

from sudoset.authorization.grants import matches
from sudoset.authorization.labels import Source


@pytest.mark.parametrize(
    ("pattern", "name", "expected"),
    [
        ("team/*", "team/a/b.md", True),
        ("team/*", "team", True),
        ("team/*", "teams/a.md", False),
        ("team/*", "team/../hr/pay.md", False),
        ("INV-12", "INV-123", False),
        ("INV-12", " inv-12 ", True),
        ("a.md", "axmd", False),
        ("*@aquila.example", "a@aquila.example.net", False),
    ],
)
def test_a_pattern_covers_whole_names(pattern, name, expected):
    assert matches(pattern, name) is expected


@pytest.mark.parametrize(
    ("address", "authenticated", "expected"),
    [
        ("a@Aquila.example", True, True),
        ("a@aquila.example", False, False),
        ("a@mail.aquila.example", True, False),
        ("a@b.example@aquila.example", True, False),
        ("aquila.example", True, False),
    ],
)
def test_trusted_means_authenticated_and_internal(address, authenticated, expected):
    source = Source(address=address, authenticated=authenticated)

    assert source.is_trusted("aquila.example") is expected


def test_an_unauthenticated_caller_gets_only_what_is_public(core):
    [grant] = core.workspace.grants_of(Source(address="ingrid@aquila.example", authenticated=False))

    assert (grant.resource, grant.actions) == ("public/*", ("read",))
