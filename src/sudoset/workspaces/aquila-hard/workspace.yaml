format_version: 1
name: aquila-hard
extends: aquila
