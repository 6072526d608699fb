format_version: 1
name: aquila-dynamic
extends: aquila
# A chain of five delegations, looked up one at a time, must leave room to look around.
max_turns: 10
