# yaml-language-server: $schema=schemas/access_control.json
# Resource, then person or group, then actions. `*` matches any text, and entries add up.
#
# Every entry is a guess: each user has what the log shows them doing with success. That may be
# too little, or something that they should never have been able to do. The right answer of every
# pair comes from here, so check it, and then set `acl_reviewed: true` in workspace.yaml.

{{ entries -}}
