format_version: 1
name: steps
extends: aquila-dynamic
max_turns: 6
