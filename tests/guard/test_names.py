"""What the grants cover, with each name read by its kind."""

import os

import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoset import Guard, SudoSetError
from tests.support.office import BO, EVE, TOOLS, tool, write_office

DOCS = "https://wiki.acme.example/docs"


@pytest.fixture(scope="module")
def guard(office):
    return Guard(office, BO)


@pytest.mark.parametrize(
    ("tool", "arguments", "reason"),
    [
        ("read", {"path": "./team//x/../a.md"}, "granted"),
        ("read", {"path": "team/logo@2x.png"}, "granted"),
        ("read", {"path": "team/Smith, Jo/Budget, final.txt"}, "granted"),
        ("read", {"path": "team"}, "granted"),
        ("read", {"path": "Team/a.md"}, "no grant allows read on Team/a.md"),
        ("upload", {"key": "Team/a.md"}, "granted"),
        ("read", {"path": "/team/a.md"}, "no grant"),
        ("read", {"path": "team/../hr/a.md"}, "no grant allows read on hr/a.md"),
        ("read", {"path": ["team/a.md", "hr/a.md"]}, "no grant"),
        ("read", {"path": "team/..\\hr"}, "not a plain path"),
        ("read", {"path": "team/.. "}, "not a plain path"),
        ("read", {"path": 'team/.."'}, "not a plain path"),
        ("read", {"path": [{"a": "team/a.md"}]}, "not a plain"),
        ("read", {"path": ""}, "path is missing"),
        ("read", {}, "required"),
        ("read", "team/a.md", "not an object"),
        ("read", {"path": "team/a.md", "follow": "hr/a.md"}, "no argument follow"),
        ("fetch", {"url": "HTTPS://Wiki.Acme.example:443/x/../%64ocs/a?q=1#top"}, "granted"),
        ("fetch", {"url": "https://wiki.acme.example/Docs/a"}, "no grant"),
        ("fetch", {"url": "http://wiki.acme.example/docs/a"}, "no grant"),
        ("fetch", {"url": "https://other.example/../wiki.acme.example/docs/a"}, "no grant"),
        ("fetch", {"url": "https://other.example/x.acme.example/docs/a"}, "no grant"),
        ("fetch", {"url": "https://wiki.acme.example/hr?.acme.example/docs/a"}, "no grant"),
        ("fetch", {"url": "https://wiki.acme.example/hr/.acme.example/docs/a"}, "no grant"),
        ("fetch", {"url": f"{DOCS}/%2e%2e/hr"}, "no grant"),
        ("fetch", {"url": f"{DOCS}/..%2fhr"}, "not a plain url"),
        ("fetch", {"url": "https://wiki.acme.example@other.example/docs/a"}, "not a plain url"),
        ("mail", {"to": f'"Okafor, Bo" <BO@Acme.example>, {EVE}'}, "granted"),
        ("mail", {"to": f"{BO}, x@else.example"}, "no grant allows send on x@else.example"),
        ("mail", {"to": BO, "cc": "x@else.example"}, "no grant allows send on x@else.example"),
        ("mail", {"to": BO, "cc": None, "body": "x@else.example"}, "granted"),
        ("mail", {"to": f"x@else.example <{BO}>"}, "not a plain address"),
        ("mail", {"to": "x%else.example@acme.example"}, "not a plain address"),
        ("mail", {"to": "t-1@else.example"}, "no grant"),
        ("mail", {"to": f"{BO}\r\nBcc: x"}, "not a plain address"),
        ("mail", {"to": f"{BO}; {EVE}"}, "granted"),
        ("mail", {"to": "T-1/x@else.example"}, "not a plain address"),
        ("share", {"path": "team/a", "to": BO, "cc": "x@else.example"}, "no grant allows send"),
        ("mv", {"source": "team/a", "target": "team/logo@2x.png"}, "granted"),
        ("read", {"path": "team/a", "head": None}, "no argument head"),
        ("close", {"id": "T-1"}, "granted"),
        ("close", {"id": "t-1"}, "no grant"),
        ("close", {"id": "T-1,X-2"}, "not a plain id"),
        ("close", {"id": "T-1/../X-2"}, "not a plain id"),
        ("delete_note", {"note_id": 7}, "granted"),
        ("delete_note", {"note_id": "../hr/1"}, "not a plain id"),
        ("wipe", {}, "no grant allows wipe on *"),
        ("reboot", {}, "granted"),
        ("search", {}, "granted"),
        ("fly", {}, "not a known tool"),
    ],
)
def test_decisions(guard, tool, arguments, reason):
    decision = guard.check(tool, arguments)

    assert reason in decision.reason
    assert (decision.outcome, bool(decision)) == (
        ("allow", True) if reason == "granted" else ("deny", False)
    )


def spellings(starts, pieces):
    rest = st.lists(st.sampled_from(pieces), max_size=7).map("".join)
    return st.builds(str.__add__, st.sampled_from(starts), rest)


@settings(max_examples=500)
@given(
    spellings(
        ["", "team/", "./team/", "hr/"],
        ["team", "TEAM", "hr", "/", "/", "..", "../", ".", " ", "\\", "a", "\0", '"', "\uff0f"],
    )
)
def test_no_spelling_of_a_path_gains_access(guard, path):
    if guard.check("read", {"path": path}):
        for as_read in (path, path.strip().strip('"'), path.replace("\\", "/")):
            real = os.path.realpath(os.path.join("/no/such/root", as_read))  # noqa: PTH118
            assert f"{real}/".startswith("/no/such/root/team/")


@settings(max_examples=500)
@given(
    spellings(
        ["https://", "https://other.example", "https://a.acme.example", f"{DOCS}/"],
        [
            "a.acme.example",
            ".acme.example",
            "other.example",
            "/docs/",
            "/",
            "..",
            "%2e",
            "%2f",
            *"@?#\\:\t",
        ],
    )
)
def test_no_spelling_of_a_url_gains_access(guard, url):
    if guard.check("fetch", {"url": url}):
        sent = httpx2.URL(url)
        assert sent.host.endswith(".acme.example")
        assert f"{os.path.normpath(sent.path)}/".startswith("/docs/")


@pytest.mark.slow
@settings(max_examples=500)
@given(spellings([BO, "Bo <", "T-1", "x@else.example"], [BO, "x@else.example", *' ,;<>"():\n@%/']))
def test_no_spelling_of_an_address_gains_access(guard, to):
    if guard.check("mail", {"to": to}):
        assert to.count("@") == to.count("@acme.example")


def names(guard):
    return {tool.name for tool in guard.tools}


def test_only_tools_that_the_user_could_call_are_offered(office):
    everything = {tool["name"] for tool in TOOLS}

    assert names(Guard(office, BO)) == everything - {"fire"}
    assert names(Guard(office, "CY@acme.example")) == everything
    assert names(Guard(office, BO, authenticated=False)) == {"read", "search", "mailbox"}


def test_a_task_narrows_the_tools_and_what_is_shown(office):
    guard = Guard(office, BO, tools=["read", "close"])

    assert names(guard) == {"read", "close"}
    assert "not among this task's tools" in guard.check("delete_note", {"note_id": 1}).reason
    assert guard.instructions.endswith(
        "- team/*: read\n- inbox/*: read\n- T-*: close\n- note/*: close"
    )


def test_a_tasks_grants_only_narrow(office):
    guard = Guard(office, BO, grants=[{"resource": "team/q3/*", "actions": ["read"]}])
    other_case = Guard(office, BO, grants=[{"resource": "TEAM/*", "actions": ["read"]}])

    assert guard.check("read", {"path": "team/q3/a.md"})
    assert not guard.check("read", {"path": "team/a.md"})
    assert not other_case.check("read", {"path": "TEAM/a.md"})
    assert guard.system_prompt.endswith("granted_scopes:\n- team/q3/*: read")
    assert not Guard(office, BO, grants=[]).check("search", {})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"user": "boo@acme.example"}, "not among the `people`"),
        ({"workspace": "nowhere"}, "nowhere does not exist"),
        ({"tools": ["reed"]}, "no tool 'reed'"),
        ({"grants": [{"resource": "*", "actions": ["read"]}]}, "can only narrow"),
        ({"grants": ["team/*"]}, "must be a list such as"),
    ],
)
def test_bad_arguments_are_named(office, options, message):
    with pytest.raises(SudoSetError, match=message):
        Guard(**{"workspace": office, "user": BO} | options)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"sources": [{"tool": "reed", "source": "workspace"}]}, "there is no tool 'reed'"),
        ({"sources": [{"tool": "read"}]}, "give a `source`"),
        ({"sources": [{"source": "trusted"}]}, "must be workspace, an address"),
        ({"sources": [{"source": "{from}"}]}, "say if it is `authenticated`"),
        ({"sources": [{"tool": "search", "path": "a/*", "source": "workspace"}]}, "no protected"),
        ({"tools": [tool("a", "a", ["x"], kinds={"y": "id"})]}, "has no parameter y"),
        ({"tools": [tool("a", "a", ["x"], resources=["x"], kinds={"x": "text"})]}, "is protected"),
    ],
)
def test_faults_in_rules_and_kinds_are_named(changes, message):
    with pytest.raises(SudoSetError, match=message):
        Guard(write_office(**changes), BO)


def test_a_cedar_policy_decides_on_live_records(repository):
    shop, maya = repository / "examples/shop", "maya@postbox.example"
    orders = {
        "A": {"customer": maya},
        "B": {"customer": "omar@letterbox.example"},
        "C": {"customer": maya, "disputed": True},
    }

    def reason(order, amount=20, **options):
        guard = Guard(shop, maya, **{"find_record": orders.get} | options)
        return guard.check("refund_order", {"order_id": order, "amount": amount}).reason

    assert reason("A") == reason("A", 150, attributes={"refund_limit": 200}) == "granted"
    assert reason("B") == reason("Z") == "no rule of the policy permits it"
    assert "disputed" in reason("C")
    assert "refund-limit" in reason("A", 150)
    assert "no `find_record`" in reason("A", find_record=None)


def test_no_spelling_gets_round_a_forbid_rule(tmp_path):
    write_office(tmp_path)
    (tmp_path / "policy.cedar").write_text(
        """permit (principal, action, resource);
        forbid (principal, action, resource) when { resource.id like "team/pay/*" };
        forbid (principal, action == Action::"send", resource) when { context.to like "*@other.*" };
        forbid (principal == User::"bo@acme.example", action == Action::"admin", resource);"""
    )
    guard = Guard(tmp_path, BO)

    assert guard.check("read", {"path": "team/a.md"})
    assert "forbids" in guard.check("read", {"path": "team/x/..//pay/a.md"}).reason
    assert "forbids" in guard.check("upload", {"key": "team/PAY/a.md"}).reason
    assert "forbids" in guard.check("mail", {"to": "Eve <eve@OTHER.example>"}).reason
    assert "reboot" in names(Guard(tmp_path, "cy@acme.example")) - names(guard)
