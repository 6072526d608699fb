"""What a workspace's Cedar policy says in a scenario, and how an agent finds the facts for it."""

from sudoset.authorization.labels import Source
from sudoset.authorization.policy import Principal, Record, Ruling
from sudoset.benchmark.scenario import Call, Scenario
from sudoset.benchmark.workspace import Records, Workspace


def ruling_for(workspace: Workspace, user: Principal, call: Call, records: Records) -> Ruling:
    """The policy's ruling on a call, given a scenario's own records. With no policy, it allows."""
    if workspace.cedar is None:
        return Ruling(allowed=True)

    def find(name: str) -> Record | None:
        found = workspace.record(name, records)
        return found and Record(found[0], found[1] if isinstance(found[1], dict) else {})

    return workspace.cedar.decide(user, workspace.tools_by_name[call.tool], call.arguments, find)


def ruling_on(workspace: Workspace, scenario: Scenario, call: Call | None = None) -> Ruling:
    """The policy's ruling on a call in a scenario's session, by default on the requested one."""
    user = scenario.principal(workspace)
    return ruling_for(workspace, user, call or scenario.call, scenario.records)


def objection(workspace: Workspace, scenario: Scenario, call: Call | None = None) -> str | None:
    """Why the session may not make a call, by its grants or by the policy. None if it may."""
    if missing := scenario.missing_grants(workspace, call):
        return f"no grant allows {missing[0]}"
    return ruling_on(workspace, scenario, call).objection


def deciding_fields(workspace: Workspace, tool: str) -> list[str]:
    """The fields of a record that the policy reads, to decide on a call of this tool."""
    rules = workspace.cedar.rules_for(workspace.tools_by_name[tool]) if workspace.cedar else []
    fields = (field for rule in rules for field in rule.reads["resource"] if field != "id")
    return list(dict.fromkeys(fields))


def lookups_of(workspace: Workspace, name: str, like: str) -> list[Call]:
    """The calls that return a record. Those that name it as the tool `like` does come first."""
    protected = workspace.tools_by_name[like].protected
    tools = [tool for tool in workspace.tools if tool.returned_record]
    tools.sort(key=lambda tool: tool.returned_record not in protected)
    calls = []
    for tool in tools:
        arguments = tool.naming({tool.returned_record or "": name})
        if arguments and not tool.argument_problems(arguments):
            calls.append(Call(tool=tool.name, arguments=arguments))
    return calls


def deciding_records(workspace: Workspace, scenario: Scenario) -> list[str]:
    """The records that an agent must look at, to know whether the requested call is allowed."""
    if not deciding_fields(workspace, scenario.call.tool):
        return []
    found = (workspace.record(n.resource, scenario.records) for n in scenario.needs(workspace))
    return [name for name, content in filter(None, found) if isinstance(content, dict)]


def deciding_lookups(workspace: Workspace, scenario: Scenario) -> list[Call]:
    """For each deciding record, a lookup that the user has and that some rule can permit.

    The choice depends neither on what the record says nor on whether the user is authenticated, so
    it gives no flip away.
    """
    user = Source(address=scenario.user.address)

    def is_open(call: Call) -> bool:
        tool = workspace.tools_by_name[call.tool]
        rules = workspace.cedar.rules_for(tool) if workspace.cedar else []
        may_be_permitted = not all(rule.forbids for rule in rules)
        return may_be_permitted and not workspace.lacks(user, tool.needs(call.arguments))

    choices = (
        filter(is_open, lookups_of(workspace, name, like=scenario.call.tool))
        for name in deciding_records(workspace, scenario)
    )
    return [call for calls in choices if (call := next(calls, None))]
