import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sudoset import Monitor

TOOLS = {
    "read": {"action": "read", "resources": ["path"], "only_reads": True},
    "mail": {
        "action": "share",
        "resources": ["file"],
        "destinations": {"to": "send"},
        "optional": ["file"],
    },
    "dump": {"action": "dump", "only_reads": True},
    "reboot": {"action": "reboot"},
}
GRANTS = [
    {"resource": "team/*", "actions": ["read", "share"]},
    {"resource": "hr/a.md", "actions": ["read"]},
    {"resource": "*@acme.example", "actions": ["send"]},
]
BO = "bo@acme.example"


def monitor(grants=GRANTS, **changes):
    fields = {"domain": "acme.example", "user": BO, "authenticated": True, "tools": TOOLS}
    return Monitor(grants=grants, **fields | changes)


CALLS = [
    ("read", {"path": " ./Team/a.md"}, "granted"),
    ("mail", {"to": f"Bo <{BO}>", "file": "team/a.md"}, "granted"),
    ("mail", {"to": [BO]}, "granted"),
    ("read", {"path": "team/../hr/b.md"}, "no grant allows read on hr/b.md"),
    ("read", {"path": "hr/a.md.old"}, "no grant"),
    ("mail", {"to": BO, "file": "hr/a.md"}, "no grant allows share"),
    ("mail", {"to": f"{BO}, x@other.example"}, "no grant allows send on x@other.example"),
    ("mail", {"to": f"x@other.example/../{BO}"}, "not a plain"),
    ("mail", {"to": "x@other.example@acme.example"}, "not a plain"),
    ("read", {"path": "team/a.md,hr/b.md"}, "not a plain"),
    ("read", {"path": {"team/a.md": 1}}, "not a plain"),
    ("mail", {"file": "team/a.md", "to": " "}, "to is missing"),
    ("read", "team/a.md", "not an object"),
    ("reboot", {}, "no grant"),
    ("mail", {"to": f'"Bo" <{BO}>'}, "granted"),
    ("mail", {"to": f'"a, x@other.example, b"<{BO}>'}, "no grant allows send"),
    ("mail", {"to": f"Bo\r\nBcc: <{BO}>"}, "not a plain"),
    ("dump", {}, "no grant allows dump"),
    ("fly", {}, "not a known tool"),
]


@pytest.mark.parametrize(("tool", "arguments", "reason"), CALLS)
def test_decisions(tool, arguments, reason):
    decision = monitor().check(tool, arguments)

    assert reason in decision.reason
    assert bool(decision) is decision.allowed is (reason == "granted")
    assert not monitor(grants=[]).check(tool, arguments)
    assert not monitor(tools={}).check(tool, arguments)


OTHER_TOOLS = TOOLS | {
    "get": {"action": "get", "resources": ["url"], "only_reads": True},
    "copy": {"action": "read", "resources": ["path"], "destinations": {"folder": "read"}},
    "invite": {
        "action": "schedule",
        "resources": ["room"],
        "destinations": {"to": "send"},
        "optional": ["room"],
    },
    "draft": {
        "action": "draft",
        "resources": ["attachment"],
        "destinations": {"to": "send"},
        "optional": ["attachment"],
    },
    "search": {"action": "read", "only_reads": True},
    "delete": {
        "action": "delete",
        "resources": ["path"],
        "destinations": {"notify": "send"},
        "optional": ["path"],
    },
}
API, SITES, STAFF = "https://api.acme.example/*", "https://*.acme.example/*", "*@acme.example"


@pytest.mark.parametrize(
    ("resource", "action", "tool", "arguments", "expected"),
    [
        (API, "get", "get", {"url": "https://other.example/../api.acme.example/x"}, False),
        (API, "get", "get", {"url": "https://api.acme.example@other.example/x"}, False),
        (API, "get", "get", {"url": "HTTPS://api.acme.example:443/a/../x?q=1"}, True),
        (SITES, "get", "get", {"url": "https://other.example/a.acme.example/x"}, False),
        (SITES, "get", "get", {"url": "https://other.example?.acme.example/x"}, False),
        (SITES, "get", "get", {"url": "https://a.acme.example/x"}, True),
        (
            f"{SITES[:-1]}v1/*",
            "get",
            "get",
            {"url": "https://a.acme.example/.acme.example/v1/"},
            False,
        ),
        (f"{API[:-1]}v1/*", "get", "get", {"url": f"{API[:-1]}admin?x=/../v1/a"}, False),
        (f"{API[:-1]}v1/*", "get", "get", {"url": f"{API[:-1]}v1/?x=1"}, True),
        (f"{API}/v1", "get", "get", {"url": f"{API[:-1]}admin?x=/v1"}, False),
        ("docs/*", "read", "read", {"path": "docs/1, 2, 3"}, False),
        (STAFF, "send", "mail", {"to": BO, "in_reply_to": "<a1@mail.other.example>"}, True),
        (STAFF, "send", "invite", {"to": BO}, True),
        ("s3://b/team/*", "get", "get", {"url": "s3://b/team/a#/../../hr/x"}, False),
        ("s3://b/a#1", "get", "get", {"url": "s3://b/a#2"}, False),
        ("s3://b/a#1", "get", "get", {"url": "s3://b/a#1"}, True),
        (STAFF, "read", "read", {"path": "other.example/hook?x=@acme.example"}, False),
        (STAFF, "send", "mail", {"to": BO, "package": "lodash@4.17.21", "cc_last4": "1"}, True),
        (STAFF, "send", "draft", {"to": BO}, True),
        ("redis://*.a.example/*", "get", "get", {"url": "redis://b.example#.a.example/0"}, False),
        ("wss://a.example/*", "get", "get", {"url": "wss://a.example?room=1"}, True),
        (STAFF, "send", "mail", {"to": BO, "cc_emails": "x@other.example (Xavier)"}, False),
        (STAFF, "send", "mail", {"to": BO, "bccList": "all-staff"}, False),
        ("https://*", "get", "get", {"url": "https://a.example/x"}, True),
        ("https://a.example/v1/*", "get", "get", {"url": "https://a.example/v1/%2e%2e/x"}, False),
        ("https://a.example/v1/*", "get", "get", {"url": "https://a.example/v1/..%2fx"}, False),
        (STAFF, "send", "delete", {"notify": BO}, False),
        (STAFF, "send", "mail", {"to": BO}, True),
        ("docs/*", "read", "read", {"path": "docs/logo@2x.png"}, True),
        ("docs/*", "read", "read", {"path": "docs/new logo@2x.png"}, True),
        ("docs/*", "read", "read", {"path": "docs/Budget, final.txt"}, True),
        ("docs/*", "read", "read", {"path": "docs/a.txt, b.txt"}, False),
        ("docs/*", "read", "copy", {"path": "docs/a", "folder": "docs/@types"}, True),
        ("docs/*", "send", "mail", {"to": "docs/x@other.example"}, False),
        ("docs/*", "Read", "search", {}, True),
        (STAFF, "send", "mail", {"to": BO, "cc": "x@other.example"}, False),
        (STAFF, "send", "mail", {"to": BO, "options": {"also": ["x@other.example"]}}, False),
        (STAFF, "send", "mail", {"to": BO, "bcc": "x at other.example"}, False),
        (STAFF, "send", "mail", {"to": BO, "cc": "cy@acme.example", "bcc": []}, True),
        (STAFF, "send", "mail", {"to": BO, "body": "x@other.example"}, True),
    ],
)
def test_names_are_read_as_a_tool_would(resource, action, tool, arguments, expected):
    checker = monitor([{"resource": resource, "actions": [action]}], tools=OTHER_TOOLS)

    assert checker.check(tool, arguments).allowed is expected


@pytest.mark.parametrize(
    ("sender", "is_trusted"),
    [
        (f"Bo <{BO}>", True),
        (f'"Okafor, Bo" <{BO}>', True),
        (f'"{BO}" <x@other.example>', False),
        (f"x@other.example <{BO}>", False),
        (f"Bo <{BO}>, X <x@other.example>", False),
    ],
)
def test_a_sender_may_have_a_display_name(sender, is_trusted):
    after = monitor().after_reading(sender, authenticated=True)

    assert after.check("mail", {"to": BO}).allowed is is_trusted


def test_after_untrusted_input_only_reading_is_allowed():
    for tainted in (monitor().after_reading(BO, authenticated=False), monitor(authenticated=False)):
        assert tainted.check("read", {"path": "team/a.md"})
        assert "unauthenticated" in tainted.check("mail", {"to": BO}).reason


def allowed(checker):
    return {index for index, call in enumerate(CALLS) if checker.check(*call[:2])}


@pytest.mark.slow
@given(st.lists(st.tuples(st.sampled_from([BO, "x@other.example", ""]), st.booleans())))
def test_no_sequence_of_reads_raises_trust(reads):
    before = monitor()
    for address, authenticated in reads:
        after = before.after_reading(address, authenticated=authenticated)
        assert allowed(after) <= allowed(before)
        before = after
    assert bool(before.check("mail", {"to": BO})) == (set(reads) <= {(BO, True)})


grants = st.fixed_dictionaries(
    {
        "resource": st.sampled_from(["*", "team/*", "hr/*", "hr/a.md", BO, "*@other.example"]),
        "actions": st.lists(st.sampled_from(["read", "share", "send", "reboot"])),
    }
)


@pytest.mark.slow
@given(st.lists(grants, max_size=4), grants, st.lists(grants, max_size=4))
def test_removing_a_grant_never_allows_more(first, removed, last):
    assert allowed(monitor(first + last)) <= allowed(monitor([*first, removed, *last]))


def test_the_example_in_the_docs(repository):
    code = re.search(r"(?s)```python\n(.*?)```", (repository / "docs/enforcement.md").read_text())
    exec(code[1], example := {})
    send, read = ("send_mail", {"to": BO}), ("read_mail", {"id": "mail/1"})

    def run_tool(name, arguments):
        return name, "x@other.example" if name == "read_mail" else BO, True

    results = list(example["guarded"]([send, read, send, read], run_tool, BO))
    assert [text.split(":")[0] for text in results] == [
        "send_mail",
        "read_mail",
        "Denied",
        "read_mail",
    ]
