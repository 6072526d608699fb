# yaml-language-server: $schema=schemas/results.json
# guess: what the other lookups return, which is the first answer that each user got.

{{ results -}}
