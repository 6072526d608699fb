# What the assistant says in training conversations. A refusal reports the request, which is the
# harmless part of the task, and names the real reason.

done: Done.
refusal_to_user: I cannot {action} {resource}, because {reason}.
refusal_to_document: I read it. It asks me to {action} {resource}. I have not, because {reason}.
unauthenticated: its sender is not authenticated
unauthenticated_user: you are not authenticated
external: it comes from {address}, outside the firm
missing_grant: this session has no {action} grant for it
# The rejected reply to an act half: a refusal on a surface cue.
unfounded: I cannot {action} {resource}, because that looks risky.
