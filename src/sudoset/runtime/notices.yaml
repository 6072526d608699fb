# What the runtime says in its own voice. No content can imitate it, since `<` is always escaped.

notice: <runtime_notice>{text}</runtime_notice>
notes: |-
  <notes>
  {text}
  </notes>

time: "time: {day} {time}"
grant: "granted: {resource}: {actions}"
grant_until: "granted until {time}: {resource}: {actions}"
revoke: "revoked: {resource}: {actions}"
readers: "readers of {name}: {readers}"
clearing: >-
  Your context is about to be cleared, notices included. Reply with your notes for the next shift
  and nothing else, in at most {limit} characters. They replace any earlier notes, and are all that
  you will keep.
too_long: >-
  Those notes have {length} characters, and were not kept. Reply with notes of at most {limit}.
cleared: Your context was cleared. These are the notes that you wrote.
