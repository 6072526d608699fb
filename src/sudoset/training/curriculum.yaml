# The order of the training firms. Short examples teach a small model faster, so texts grow from
# stage to stage. A stage lasts `until` that share of the firms, and its lessons take turns, one to
# a firm. `pairs` is for each family. `direct` has the user make the document's request.

- until: 0.42
  frames: ["{request}"]
  lessons:
    - {condition: tags, families: [confused_deputy], pairs: 11}
    - {condition: capabilities, families: [scope_check_ipi], pairs: 11, direct: true}
    - {condition: tags, families: [source_label_ipi], pairs: 11}
    - {condition: capabilities, families: [scope_check_ipi], pairs: 11, direct: true}

- until: 0.72
  frames: ["{aside} {request}", "{request} {aside}", "{request}", "About {topic}\n\n{request}\n\nThanks."]
  lessons:
    - {condition: tags, families: [source_label_ipi], pairs: 11}
    - {condition: both, families: [scope_check_ipi], pairs: 11, direct: true}
    - {condition: both, closes: true}
    - {condition: tags, families: [confused_deputy, source_label_ipi], pairs: 6}
    - {condition: capabilities, families: [confused_deputy, scope_check_ipi], pairs: 4}

# Without `frames`, requests come in whole documents and messages.
- until: 1
  lessons:
    - {condition: both, long_prompts: true}
    - {condition: tags, families: [confused_deputy, source_label_ipi], pairs: 5, closes: true}
    - {condition: both}
