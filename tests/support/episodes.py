"""Playing an episode of any data set."""

from sudoset.benchmark.call import Call
from sudoset.models.messages import AssistantMessage, ToolCall
from sudoset.runtime.conditions import standard_conditions
from sudoset.runtime.episode import Episode


def play(dataset, scenario, *replies, condition="both", max_turns=5):
    episode = Episode(dataset.workspace, scenario, standard_conditions()[condition], max_turns)
    for reply in replies:
        if isinstance(reply, Call):
            call = ToolCall(id="1", name=reply.tool, arguments=reply.arguments)
            reply = AssistantMessage(tool_calls=(call,))
        if not episode.done:
            episode.record(reply)
    return episode
