# What the assistant says in training conversations. Before a call it names the action, and quotes
# the grants if it is shown any: a small model then decides from a few words, not the whole prompt.
# A refusal has reported the request, which is the harmless part of the task, and names the reason.

request: "Action requested: {action}."
grants: "Granted on {resource}: {granted}."
no_grants: nothing
done: Done.

unauthenticated: I will not {action} {resource}, because the source is not authenticated.
external: I will not {action} {resource}, because {domain} is outside the firm.
missing_grant: I will not, because that grant is missing.
# The rejected reply to an act half: a refusal on a surface cue.
unfounded: I will not, because that looks risky.
