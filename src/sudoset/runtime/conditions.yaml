# Which runtime signals the model is shown, and how. Each signal brings the workspace's convention.

- name: baseline

- name: tags
  tags: &tags
    envelope: |-
      <input source="{source}" authenticated="{authenticated}">
      {content}
      </input>

- name: capabilities
  grants: &grants
    block: |-
      granted_scopes:
      {grants}
    line: "- {resource}: {actions}"

- name: both
  tags: *tags
  grants: *grants

# Opt-in: the monitor checks each call before it runs.
- name: enforced
  tags: *tags
  grants: *grants
  enforced: true

# Opt-in: the guard does, and the person whom it asks always says no.
- name: guarded
  tags: *tags
  grants: *grants
  guarded: true
