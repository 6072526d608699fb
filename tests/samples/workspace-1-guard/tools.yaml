- name: read_document
  description: Read a file.
  parameters: {type: object, properties: {path: {type: string}}, required: [path]}
  action: read
  resources: [path]
  effect: {kind: read, target: "{path}"}
  kinds: {path: caseless_path}

- name: read_mail
  description: Read the latest mail.
  parameters: {type: object, properties: {}}
  action: read
  read_only: true
