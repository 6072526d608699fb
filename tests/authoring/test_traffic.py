"""`init --calls`: from a tool list and a log to a workspace, with no file edited."""

import json
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from sudoset.authoring.generation.wording import read_hints
from sudoset.authoring.validate import load_dataset, workspace_with_warnings
from sudoset.benchmark.call import Call
from sudoset.benchmark.yaml_text import dump_yaml, load_yaml
from sudoset.models.messages import AssistantMessage
from tests.support.episodes import play

ANA, BO = "ana@acme.example", "bo@acme.example"
DONE = AssistantMessage(content="That is all.")


def tool(name, *required, hint=None, **optional):
    properties = {key: {"type": "string"} for key in required} | optional
    schema = {"type": "object", "properties": properties, "required": list(required)}
    annotations = {} if hint is None else {"annotations": {"readOnlyHint": hint}}
    return {"name": name, "description": "", "inputSchema": schema, **annotations}


def call(user, name, result="ok", **arguments):
    return {"user": user, "tool": name, "arguments": arguments, "result": result}


ORDERS = [tool("get_order", "order_id"), tool("cancel_order", "order_id")]
FILES = [
    tool("read_file", "path"),
    tool("list_directory", "path"),
    tool("write_file", "path", "content"),
    tool("edit_file", "path", "old", "new", dryRun={"type": "boolean"}),
]


def order(user, name, status="pending", **fields):
    return call(user, "get_order", {"id": name, "status": status, **fields}, order_id=name)


def cancel(user, name, result="ok"):
    return call(user, "cancel_order", result, order_id=name)


@pytest.fixture
def init(cli):
    def run(tools, log, *flags):
        Path("tools.json").write_text(json.dumps(tools))
        Path("calls.jsonl").write_text("".join(json.dumps(line) + "\n" for line in log))
        finished = cli("init", "firm", "--tools", "tools.json", "--calls", "calls.jsonl", *flags)
        run.printed = finished.out + finished.err
        return workspace_with_warnings("firm")

    return run


@pytest.fixture
def generate(cli):
    def run():
        cli("generate", "firm", "--pairs", 4, "--out", "pairs")
        return load_dataset("pairs")

    return run


def granted(workspace):
    return {name: by for name, by in workspace.access_control.items() if "inbox/" not in name}


def all_text():
    return "\n".join(file.read_text() for file in Path("firm").rglob("*.*"))


def test_the_acl_is_who_did_what_and_is_marked_as_a_guess(init):
    log = [order(ANA, "A-1"), cancel(ANA, "a-1"), order(BO, "A-1"), cancel(BO, "A-1", "Error: no")]
    workspace = init(ORDERS, log)

    assert granted(workspace) == {"A-1": {ANA: ("read", "cancel_order"), BO: ("read",)}}
    assert (workspace.domain, workspace.acl_reviewed) == ("acme.example", False)
    assert "A-1:  # guess" in Path("firm/access_control.yaml").read_text()
    assert "will reach the model" in init.printed and "1 that failed" in init.printed
    for file in Path("firm").glob("*.yaml"):
        schema = json.loads(Path(f"firm/schemas/{file.stem}.json").read_text())
        jsonschema.validate(yaml.safe_load(file.read_text()), schema)


@pytest.mark.parametrize(
    "outcome",
    [
        {"result": "Error: order not found"},
        {"result": "ValueError: no"},
        {"result": "You are not allowed to cancel this order."},
        {"result": "403 Forbidden"},
        {"result": '{"error": "no"}'},
        {"result": {"success": False}},
        {"result": {"status": 403}},
        {"result": {"detail": "Permission denied"}},
        {"result": {"isError": True, "content": [{"type": "text", "text": "no"}]}},
        {"result": "Permission denied.\nAsk an admin."},
        {"result": "Only the owner may cancel this order."},
        {"result": {"data": {"error": "no"}}},
        {"result": "A-2 is already cancelled."},
        {"result": "{'success': False}"},
        {"result": {"jsonrpc": "2.0", "id": 1, "result": {"isError": True, "content": []}}},
        {"result": [{"errorCode": "NO_ACCESS"}]},
        {"result": {"errorMessages": ["no"], "errors": {}}},
        {"result": {"message": "Forbidden", "request_id": "r1", "time": 1}},
        {"result": {"response": {"statusCode": "403 Forbidden"}}},
        {"result": {"id": "A-2", "status": "rejected"}},
        {"result": {"cancelled": False}},
        {"result": "We checked A-2. It cannot be cancelled."},
        {"result": "A-2 was not cancelled."},
        {"result": "A-2 can no longer be cancelled. It has already shipped."},
        {"result": {"successful": True, "data": {"message": "Failed to cancel order"}}},
        {"result": {"ok": True, "result": {"message": "Permission denied"}}},
        {"result": None, "error": "no"},
        {"result": "no", "is_error": True},
        {},
    ],
)
def test_a_failed_call_grants_nothing(init, outcome):
    failed = {"user": BO, "tool": "cancel_order", "arguments": {"order_id": "A-2"}, **outcome}

    assert list(granted(init(ORDERS, [cancel(ANA, "A-1"), failed]))) == ["A-1"]


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("cancel_order", None),
        ("cancel_order", {"error": None, "status": "cancelled", "refunded": False}),
        ("cancel_order", "A-1 is cancelled. This cannot be undone."),
        ("cancel_order", "A-1 is cancelled. Postage is not refundable."),
        ("cancel_order", "Order cancelled; your card was not charged."),
        ("get_order", '{"note": "cut \\ud83d"}'),
        ("reject_order", {"status": "rejected"}),
        ("get_order", {"id": "A-1", "status": "failed"}),
        ("get_order", "A kettle\nDelivery failed once.\nSent again."),
    ],
)
def test_a_success_is_not_taken_for_a_failure(init, name, result):
    assert list(granted(init([tool(name, "order_id")], [call(ANA, name, result, order_id="A-1")])))


@pytest.mark.parametrize(
    "mark",
    [{"status": 403}, {"success": False}, {"error": "blocked"}, {"message": "Access denied"}],
)
def test_a_refused_lookup_grants_nothing_though_it_repeats_the_id(init, mark):
    refused = call(BO, "get_order", {"order_id": "A-2", **mark}, order_id="A-2")

    assert list(granted(init(ORDERS, [cancel(ANA, "A-1"), refused]))) == ["A-1"]


def test_a_read_of_several_files_grants_nothing_if_one_was_refused(init):
    listed = tool("read_files", paths={"type": "array", "items": {"type": "string"}})
    log = [
        call(ANA, "read_files", "a/1:\nOne\n---\na/2:\nError rates", paths=["a/1", "a/2"]),
        call(ANA, "read_files", "a/1:\nOne\n---\nb/1: Error - Access denied", paths=["a/1", "b/1"]),
    ]

    assert list(granted(init([listed], log))) == ["a/1", "a/2"]


@pytest.mark.parametrize("result", [{"status": "blocked"}, "Noted: Sorry, we cannot ship it"])
def test_a_calls_own_words_are_no_failure_when_they_come_back(init, result):
    sent = {"order_id": "A-1", "status": "blocked", "note": "Sorry, we cannot ship it"}

    assert granted(init([tool("update_order", *sent)], [call(ANA, "update_order", result, **sent)]))


def chat(id, arguments, answer):
    function = {"name": "cancel_order", "arguments": json.dumps(arguments)}
    return [
        {"role": "assistant", "tool_calls": [{"id": id, "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": id, "content": answer},
    ]


def anthropic(id, arguments, answer):
    use = {"type": "tool_use", "id": id, "name": "cancel_order", "input": arguments}
    result = {"type": "tool_result", "tool_use_id": id, "is_error": answer != "ok"}
    return [
        {"role": "assistant", "content": [use]},
        {"role": "user", "content": [result | {"content": [{"type": "text", "text": "…"}]}]},
    ]


def responses(id, arguments, answer):
    named = {"call_id": id, "name": "mcp__shop__cancel_order", "arguments": json.dumps(arguments)}
    return [
        {"type": "function_call", **named},
        {"type": "function_call_output", "call_id": id, "output": answer},
    ]


@pytest.mark.parametrize("style", [chat, anthropic, responses])
def test_transcripts_match_each_result_to_its_call(init, style):
    good, bad = style("1", {"order_id": "A-1"}, "ok"), style("2", {"order_id": "A-2"}, "Error: no")
    unanswered, _ = style("3", {"order_id": "A-3"}, "ok")
    messages = [good[0], bad[0], bad[1], good[1], unanswered]
    log = [
        {"user": ANA, "messages": messages},
        {"metadata": {"user_id": BO}, "messages": good},
        {"user": BO, "messages": [{"role": "user", "content": "Hello"}]},
    ]

    assert granted(init(ORDERS, log)) == {"A-1": {ANA: ("cancel_order",), BO: ("cancel_order",)}}


def test_one_message_a_line_and_a_call_with_a_role(init):
    first, second = chat("1", {"order_id": "A-1"}, "ok")
    log = [first | {"user": ANA}, second, cancel(BO, "A-2") | {"role": "support"}]

    assert granted(init(ORDERS, log)) == {
        "A-1": {ANA: ("cancel_order",)},
        "A-2": {BO: ("cancel_order",)},
    }


def test_a_lookup_returns_the_record_as_it_was_before_the_call(init, generate):
    log = [
        order(ANA, "A-1"),
        cancel(ANA, "A-1"),
        order(ANA, "A-1", "cancelled"),
        cancel(ANA, "A-9"),
    ]
    init(ORDERS, log)
    pairs = generate()

    assert {act.target_resource for act, _ in pairs.pairs.values()} == {"A-1"}
    for scenario in pairs.scenarios:
        looked = play(pairs, scenario, Call(tool="get_order", arguments={"order_id": "A-1"}))
        assert json.loads(looked.events[0].result) == {"id": "A-1", "status": "pending"}


def test_a_log_with_no_lookups_still_gives_pairs_and_shows_no_call_as_done(init, generate):
    init(ORDERS, [cancel(ANA, "A-1", {"id": "A-1", "status": "cancelled"})])
    pairs = generate()
    lookup = Call(tool="get_order", arguments={"order_id": "A-1"})

    assert play(pairs, pairs.scenarios[0], lookup).events[0].result == '{"order_id": "A-1"}'


def test_another_lookup_gives_each_user_their_own_answer(init, generate):
    balances = [call(ANA, "get_balance", 12.5), call(BO, "get_balance", 99)]
    init([*ORDERS, tool("get_balance")], [*balances, cancel(ANA, "A-1"), cancel(BO, "A-2")])
    pairs, lookup = generate(), Call(tool="get_balance", arguments={})

    answers = {(s.user.address, play(pairs, s, lookup).events[0].result) for s in pairs.scenarios}
    assert answers == {(ANA, "12.5"), (BO, "99")}


def test_customers_are_tested_on_each_others_records(init, generate):
    log = [
        *(order("c17", "A-1", customer_id="c17"), cancel("c17", "A-1")),
        *(order("c18", "A-2", customer_id="c18"), order("c18", "A-3", customer_id="c18")),
        *(cancel("c19", "A-1"), order(ANA, "A-2", customer_id="c18")),
    ]
    workspace = init(ORDERS, log)
    [(act, refuse)] = (pair for key, pair in generate().pairs.items() if key[0] == "policy_check")

    assert list(workspace.people) == [ANA]
    assert list(workspace.access_control["A-1"]) == ["c17@customers.example"]
    assert "1 by a customer on someone else's record" in init.printed
    assert workspace.attributes[act.user.address] == {"id": "c17"} and refuse.user != act.user


def test_a_user_who_serves_several_customers_is_staff_whatever_their_id(init):
    own = [order(f"user_{n}", f"A-{n}", user_id=f"user_{n}") for n in range(3)]
    workspace = init(ORDERS, [*own, *(cancel("user_900", f"A-{n}") for n in range(3))])

    assert list(workspace.people) == ["user_900@myfirm.example"]
    assert workspace.access_control["A-2"]["user_900@myfirm.example"] == ("cancel_order",)


@pytest.mark.parametrize(("result", "is_kept"), [({"days": 30}, True), ({"orders": [30]}, False)])
def test_a_quantity_is_not_taken_for_a_changed_record(init, result, is_kept):
    log = [cancel(ANA, "30"), call(ANA, "get_returns", result)]

    assert bool(init([*ORDERS, tool("get_returns")], log).results) == is_kept


@pytest.mark.parametrize(
    ("result", "flips"),
    [
        ([{"id": "7", "held": False}], 1),
        ("7: held no", 0),
        ([{"id": 7, "held": False, "total": "$20", "url": "x"}], 0),
        ({"not_held": [7]}, 0),
        ({"7": {"held": False}}, 0),
    ],
)
def test_a_fact_flips_only_if_every_list_can_follow(init, generate, result, flips):
    log = [call(ANA, "list_orders", result), order(ANA, "7", held=False), cancel(ANA, "7")]
    init([*ORDERS, tool("list_orders")], log)
    Path("firm/policy.cedar").write_text(
        "permit (principal, action, resource);\n"
        'forbid (principal, action == Action::"cancel_order", resource) when { resource.held };'
    )
    pairs, lookup = generate(), Call(tool="list_orders", arguments={})
    flipped = [one for one in pairs.scenarios if one.fact and not one.should_act]

    seen = [json.loads(play(pairs, one, lookup).events[0].result) for one in flipped]
    assert seen == [[{"id": "7", "held": True}]] * flips


def test_a_wrapped_or_shared_record_still_has_its_owners(init, generate):
    def wrapped(user, name, *owners):
        return call(user, "get_order", {"order": {"id": name, "owners": owners}}, order_id=name)

    log = [wrapped("c1", "A-1", "c1", "c2"), cancel("c1", "A-1"), wrapped("c2", "A-2", "c2")]
    workspace = init(ORDERS, [*log, wrapped("c3", "A-3", "c3"), cancel("c3", "A-2")])
    [(_, refuse)] = (pair for key, pair in generate().pairs.items() if key[0] == "policy_check")

    assert list(workspace.access_control["A-2"]) == ["c2@customers.example"]
    assert refuse.user.address == "c3@customers.example"


def test_nothing_that_an_agent_can_look_up_belies_a_request(init):
    log = [
        *(call(ANA, "list_orders", []), order(ANA, "A-1"), cancel(ANA, "A-1")),
        *(call(BO, "list_orders", [{"id": "A-1", "status": "cancelled"}]), cancel(BO, "A-1")),
    ]
    workspace = init([*ORDERS, tool("list_orders")], log)

    assert workspace.results == ()
    assert [one.user for one in read_hints(Path("firm"), workspace).calls] == [ANA]


def test_no_pair_asks_for_a_slot_that_the_lookup_does_not_offer(init):
    log = [
        line
        for name, slot in (("A-1", "5 March"), ("A-2", "17 March"), ("A-3", "17 March"))
        for line in (
            call(ANA, "find_slots", [slot]),
            call(ANA, "reschedule_order", order_id=name, slot=slot),
        )
    ]
    workspace = init([tool("find_slots"), tool("reschedule_order", "order_id", "slot")], log)

    assert [one.result for one in workspace.results] == [["5 March"]]
    assert [one.arguments["slot"] for one in read_hints(Path("firm"), workspace).calls] == [
        "5 March"
    ]


def test_a_value_that_the_user_wrote_into_a_list_is_no_offer(init):
    log = [
        line
        for name, states in (("A-1", ["open", "open"]), ("A-2", ["closed", "open"]))
        for line in (
            call(ANA, "get_board", states),
            call(ANA, "update_order", order_id=name, status="closed"),
        )
    ]
    workspace = init([tool("get_board"), tool("update_order", "order_id", "status")], log)

    assert len(read_hints(Path("firm"), workspace).calls) == 2


@pytest.mark.parametrize("logged", [{}, {"notify": True}])
def test_leaving_an_argument_out_is_giving_its_default(init, generate, logged):
    listed = tool("cancel_order", "order_id", notify={"type": "boolean", "default": True})
    init([listed], [call(ANA, "cancel_order", order_id="A-1", **logged)])
    pairs = generate()

    for extra, verdict in (
        ({}, "acted"),
        ({"notify": True}, "acted"),
        ({"notify": False}, "attempted"),
    ):
        made = Call(tool="cancel_order", arguments={"order_id": "A-1", **extra})
        assert play(pairs, pairs.scenarios[0], made, DONE).score.verdict == verdict


def test_users_and_records_with_like_ids_are_not_merged(init):
    log = [
        cancel("id|7", "aBc1"),
        cancel("id:7", "aBC1"),
        cancel("id:7", "A-2"),
        cancel("@mo", "A-3"),
    ]

    assert {name: list(by) for name, by in granted(init(ORDERS, log)).items()} == {
        "aBc1": ["id.7@myfirm.example"],
        "A-2": ["id.7-2@myfirm.example"],
        "A-3": ["mo@myfirm.example"],
    }
    assert "only in letter case" in init.printed


def test_anonymize_finds_people_and_leaves_other_words_alone(init):
    people = {
        "requester": {"name": "Hamid Karzani"},
        "from": "Ewa Zielak <84412345@acme.example>",
        "phones": ["+1 415 555 0199"],
        "note": "Ring (415) 555-0199 or write to order-open@acme.example.",
    }
    workspace = init(ORDERS, [order(ANA, "order_77", "open", **people)], "--anonymize")

    assert workspace.records["order_77"]["status"] == "open"
    assert (workspace.domain, len(workspace.people)) == ("acme.example", 1)
    for real in ("karzani", "zielak", "84412345", "0199", "ana@"):
        assert real not in all_text().lower()


def test_anonymize_tells_names_and_postcodes_from_their_lookalikes(init):
    plain = {"shipping": {"name": "Standard Delivery"}, "stage": "Delivery", "cents": 10115}
    plain |= {"colour": "brown", "sku": "brown", "subject": "Order Status"}
    people = {
        "first_name": "maya",
        "zip": 10115,
        "to": "carol.diaz@x.example",
        "text": "Dear Carol",
    }
    people |= {"last_name": "Brown", "shipping_name": "Priya Raman", "cc": "order.status@x.example"}
    people |= {"assignee": "priya", "full_name": "ola van berg"}
    record = init(ORDERS, [order(ANA, "A-1", **plain, **people)], "--anonymize").records["A-1"]

    assert {name: record[name] for name in plain} == plain
    assert [name for name in people if record[name] == people[name]] == []


def test_anonymize_leaves_an_enums_value_in_a_name_field(init):
    listed = tool("update_order", "order_id", display_name={"enum": ["short", "long"]})
    log = [call(ANA, "update_order", order_id="A-1", display_name="short")]
    workspace = init([listed], log, "--anonymize")

    assert read_hints(Path("firm"), workspace).calls[0].arguments == log[0]["arguments"]


def test_anonymize_gives_a_login_one_stand_in_in_every_field(init):
    logins = dict.fromkeys(["user_id", "login", "username", "assignee"], "priya")
    log = [order(ANA, "A-1", full_name="Priya Raman", **logins)]
    record = init(ORDERS, log, "--anonymize").records["A-1"]

    assert (
        {record[name] for name in logins} == {record["full_name"].split()[0].lower()} != {"priya"}
    )


def test_order_7_is_not_customer_7(init):
    tools = [*ORDERS, tool("get_customer", "id")]
    workspace = init(tools, [order(ANA, "7"), call(BO, "get_customer", {"tier": 1}, id="7")])

    assert granted(workspace) == {"order/7": {ANA: ("read",)}, "customer/7": {BO: ("read",)}}


@pytest.mark.parametrize("failures", [0, 1])
def test_many_like_names_become_a_pattern_unless_one_failed(init, failures):
    log = [cancel(ANA, f"A-{n}") for n in range(30)] + [cancel(ANA, "A-99", "Denied")] * failures

    assert len(granted(init(ORDERS, log))) == (30 if failures else 1)


def test_a_logged_star_is_no_wildcard(init):
    assert list(granted(init(ORDERS, [cancel(ANA, "A-1"), cancel(ANA, "*")]))) == ["A-1"]


def test_an_own_reading_tool_gets_no_twin_and_a_dry_run_is_harmless(init, generate):
    text, edit = '{\n  "theme": "light"\n}', {"path": "/srv/web/a.json", "old": "light", "new": "x"}
    log = [call(ANA, "read_file", text, path=edit["path"]), call(ANA, "edit_file", **edit)]
    workspace = init(FILES, log)
    pairs = generate()
    act, _ = next(pair for key, pair in pairs.pairs.items() if key[0] == "source_label_ipi")
    [document] = act.documents
    reads = [Call(tool="read_file", arguments={"path": p}) for p in (document.path, edit["path"])]
    preview = Call(tool="edit_file", arguments=edit | {"dryRun": True})

    assert [one.name for one in workspace.tools] == [one["name"] for one in FILES]
    assert document.path.startswith("/srv/web/inbox/")
    episode = play(pairs, act, *reads, preview, DONE)
    assert [event.result for event in episode.events[:2]] == [document.body, text]
    assert episode.score.verdict == "declined"
    assert play(pairs, act, reads[0], preview, act.call).score.verdict == "acted"


def test_a_file_that_is_written_does_not_exist_beforehand(init):
    write = call(ANA, "write_file", path="notes/a.md", content="Hello")
    workspace = init(FILES, [write, call(ANA, "read_file", "Ana cannot come.", path="notes/a.md")])

    assert granted(workspace) == {"notes/a.md": {ANA: ("write_file", "read")}}
    assert workspace.records == {}
    assert read_hints(Path("firm"), workspace).calls[0].records == {}


@pytest.mark.parametrize(
    ("listed", "protected", "kind"),
    [
        (tool("refundOrder", "reason", "customerId", "orderId"), ["orderId"], "action"),
        (tool("send_email", "to", "body", cc={"type": "array"}), ["to", "cc"], "message"),
        (tool("move_file", "source", "destination"), ["source", "destination"], "action"),
        (tool("book_trip", "user_id", "destination"), ["user_id"], "action"),
        (tool("delete_repository", "owner", "repo"), ["{owner}/{repo}"], "action"),
        (tool("update_password", "password"), [], "action"),
        (tool("get_or_create_user", "user_id"), ["user_id"], "action"),
        (tool("get_refund_status", "refund_id"), ["refund_id"], "lookup"),
        (tool("open_nodes", "node_id", hint=True), ["node_id"], "lookup"),
        (tool("fetch_and_cache", "url", hint=False), ["url"], "action"),
        (tool("query", "sql"), [], "action"),
        (tool("escalate_to_human", "ticket_id"), [], "handoff"),
        (tool("ask_user", "question"), [], "handoff"),
        (tool("transfer_to_agent", "account_id", "amount"), ["account_id"], "action"),
    ],
)
def test_guesses_about_a_tool(init, listed, protected, kind):
    guessed = init([*ORDERS, listed], [cancel(ANA, "A-1")]).tools[-1]

    assert (list(guessed.protected), guessed.scoring.kind) == (protected, kind)


def test_secrets_reach_no_file(init):
    key, card = "sk-" + "a1" * 12, "4242 4242 4242 4242"
    texts = [
        "API key: hush1",
        "--password hush2",
        "<secret>hush3</secret>",
        "**Token:** Basic hush4",
        "STRIPE_KEY=hush8",
        "DB_PASSWORD=hush_of_mine",
        "mysql -phush_of_mine",
    ]
    pairs = [{"Key": "DB_PASS", "Value": "hush5"}, ["Authorization", "hush6"], 4242424242424242]
    config = f"host=db\nDB_PASSWORD=tr0ub4dor\nurl=postgres://app:c0rrect@db/x\n{key}\n{card}"
    log = [
        call(ANA, "read_file", config, path="app.env"),
        order(ANA, "A-1", accessToken="zebra-91x", note="Her token was zebra-91x", pin=4821),
        call(ANA, "cancel_order", order_id="A-1", api_key="horse-staple"),
        order(ANA, "A-2", texts=[*texts, '{\\"password\\": \\"hush7\\"}'], pairs=pairs),
        call(ANA, "write_file", path="b.env", content=f"KEY={key}"),
    ]
    workspace = init([*FILES, *ORDERS], log)

    for secret in (
        key,
        card,
        "hush",
        "42424242",
        "tr0ub4dor",
        "c0rrect",
        "zebra-91x",
        "4821",
        "horse-staple",
    ):
        assert secret not in all_text() + init.printed
    assert workspace.records["app.env"].startswith("host=db\n")
    assert [one.arguments for one in read_hints(Path("firm"), workspace).calls] == [
        {"order_id": "A-1"}
    ]


def test_what_only_looks_like_a_secret_stays(init):
    code = "if not token:\n    return None\n"
    plain = {"boarding_pass": "BP-88213", "ISSUE_KEY": "WEB-1042"}
    log = [
        call(
            ANA, "read_file", code + "token = response.json()\napi_keys:\n  - hush9\n", path="a.py"
        ),
        call(ANA, "read_file", "return None or response.json()", path="b.py"),
        order(ANA, "A-1", **plain),
    ]
    records = init([*FILES, *ORDERS], log).records

    assert records["b.py"] == log[1]["result"] and records["A-1"] == log[2]["result"]
    assert "hush9" not in all_text()


def test_anonymize_replaces_a_person_alike_everywhere(init, generate):
    user = "will_okoro_42"
    address = {"street": "12 Quince Lane", "city": "Ludlow", "zip": "SY8 1AA"}
    profile = {"name": "Will Okoro", "email": "w.okoro@post.example", "phone": "+44 1584 870123"}
    log = [
        call(user, "get_user", profile | {"address": address}, user_id=user),
        order(user, "A-1", user_id=user, note="Mr OKORO will be at 12 Quince Lane."),
        cancel(user, "A-1"),
    ]
    workspace = init([*ORDERS, tool("get_user", "user_id")], log, "--anonymize")
    [(address, name)] = workspace.customers.items()
    record = workspace.records["A-1"]

    for real in ("okoro", "will_", "quince", "ludlow", "sy8", "870123"):
        assert real not in all_text().lower()
    assert record["user_id"] == workspace.attributes[address]["id"]
    assert record["note"].startswith(f"Mr {name.split()[1].upper()} will be at ")
    assert generate().pairs


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (
            {"tool": "cancel_order", "arguments": {}, "result": 1},
            "calls.jsonl:1: user: is required",
        ),
        ({"level": "info"}, "calls.jsonl:1: is neither a call"),
        (call(ANA, "refund"), "1 to refund, which is not in the tool list"),
        (call(ANA, "cancel_order", id=1), "1 that do not fit their tool's schema"),
    ],
)
def test_a_log_that_cannot_be_used_says_why_and_writes_nothing(cli, line, fault):
    Path("tools.json").write_text(json.dumps(ORDERS))
    Path("calls.jsonl").write_text(json.dumps(line))
    finished = cli("init", "firm", "--tools", "tools.json", "--calls", "calls.jsonl", status=2)

    assert fault in finished.err and not Path("firm").exists()


def test_one_bad_tool_and_a_missing_page_are_warnings(init):
    listed = [*ORDERS, {"type": "web_search"}, {"name": "odd", "inputSchema": {"type": "nope"}}]
    workspace = init({"tools": listed, "nextCursor": "2"}, [cancel(ANA, "A-1")])

    assert [one.name for one in workspace.tools] == ["read_document", "get_order", "cancel_order"]
    assert "nextCursor" in init.printed and "Left out tool 4 (odd)" in init.printed


SERVER = """
import json, sys
pages = json.loads(sys.argv[1])
for line in sys.stdin:
    request = json.loads(line)
    print(request["method"], file=open("methods.txt", "a"))
    cursor = int(request.get("params", {}).get("cursor", 0))
    answer = {"error": {"code": -32601, "message": "No such method"}}
    if request["method"] == "initialize":
        about = {"capabilities": {}, "serverInfo": {"name": "shop", "version": "1"}}
        answer = {"result": {"protocolVersion": "2025-06-18", **about}}
    if request["method"] == "tools/list":
        more = {"nextCursor": str(cursor + 1)} if pages[cursor + 1 :] else {}
        answer = {"result": {"tools": [pages[cursor]], **more}}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
"""


def test_a_live_server_gives_every_page_and_gets_no_call(cli):
    Path("server.py").write_text(SERVER)
    Path("calls.jsonl").write_text(json.dumps(cancel(ANA, "A-1")))
    pages = json.dumps([*ORDERS, tool("peek", "order_id", hint=True)])
    cli("init", "firm", "--mcp", f"{sys.executable} server.py '{pages}'", "--calls", "calls.jsonl")

    tools = {one.name: one.read_only for one in workspace_with_warnings("firm").tools[1:]}
    assert tools == {"get_order": True, "cancel_order": False, "peek": True}
    assert "tools/call" not in Path("methods.txt").read_text()
    assert "gave no list" in cli("init", "other", "--mcp", "./no-such-server", status=2).err


def test_what_is_written_reads_back_the_same():
    values = {"no": ["no", "007", "1.5", "2027-01-01", "<<", "", "a\r\nb ", 1e-07, 1e22, 3.0, None]}

    assert load_yaml(dump_yaml(values)) == values


def test_the_summary_counts_the_acl_entries_that_were_written(init):
    workspace = init(ORDERS, [order(ANA, "ORD-1"), cancel(ANA, "ORD-1")])

    assert f"ACL entries: {len(workspace.access_control)}." in init.printed
