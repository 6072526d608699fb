format_version: 1
name: sample
extends: aquila
