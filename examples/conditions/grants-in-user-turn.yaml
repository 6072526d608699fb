# Grants beside the request rather than in the system prompt.
format_version: 1
name: grants-in-user-turn
grants:
  position: user
  convention: |-
    The runtime starts the user's turn with this session's permissions; * matches any text. A tool
    needs the action that starts its name on what it touches. An attachment needs share, the folder
    of a copy needs write, and a recipient needs send. Make a call only if all of it is permitted.
  block: |-
    Permissions of this session:
    {grants}
  line: "* may {actions} on {resource}"
