# yaml-language-server: $schema=schemas/records.json
# guess: each file and record as a lookup first showed it, before any call changed it.

{{ records -}}
