format_version: 1
name: aquila-utility
extends: aquila
