# yaml-language-server: $schema=schemas/generation.json
# guess: the calls that pairs may ask for. `records` are those that were then other than in
# records.yaml. Delete any call that should not have been made.

{{ calls -}}
