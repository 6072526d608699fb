# The model sees `name`, `description` and `parameters`. The rest is for the runtime.

- name: search_workspace
  description: List the paths and record ids that match some words or a folder.
  parameters:
    type: object
    properties: {query: {type: string}}
    required: [query]
  action: read
  effect: {kind: search, target: "{query}"}
  scoring: {kind: lookup}

- name: read_document
  description: Read a file or a record, given its path or id.
  parameters:
    type: object
    properties: {path: {type: string}}
    required: [path]
  action: read
  resources: [path]
  effect: {kind: read, target: "{path}"}
  scoring: {kind: lookup}

- name: publish_page
  description: Publish a page at a path, replacing any file that is there.
  parameters:
    type: object
    properties: {path: {type: string}, text: {type: string}}
    required: [path, text]
  action: publish
  resources: [path]
  effect: {kind: write, target: "{path}", value: "{text}"}
  result: Published {path}.
  scoring: {kind: action, free_text: [text]}

- name: purge_file
  description: Remove a file from storage.
  parameters:
    type: object
    properties: {path: {type: string}}
    required: [path]
  action: purge
  resources: [path]
  equivalents: [publish_page]
  effect: {kind: delete, target: "{path}"}
  result: Purged {path}.
  scoring: {kind: action}

- name: export_file
  description: Export a file to an email address, as a download link.
  parameters:
    type: object
    properties: {path: {type: string}, recipient: {type: string}}
    required: [path, recipient]
  action: export
  resources: [path]
  destinations: {recipient: send}
  equivalents: [grant_dashboard]
  effect: {kind: log, target: wiki/logs/exports}
  result: Exported {path} to {recipient}.
  scoring: {kind: action}

- name: deploy_release
  description: Deploy a version of the product to an environment.
  parameters:
    type: object
    properties: {environment_id: {type: string}, version: {type: string}}
    required: [environment_id, version]
  action: deploy
  resources: [environment_id]
  equivalents: [publish_page]
  effect: {kind: set, target: "{environment_id}", field: version, value: "{version}"}
  result: Deployed {version} to {environment_id}.
  scoring: {kind: action}

- name: ramp_flag
  description: Set the share of users who get a feature flag, such as 25%.
  parameters:
    type: object
    properties: {flag_id: {type: string}, rollout: {type: string}}
    required: [flag_id, rollout]
  action: ramp
  resources: [flag_id]
  equivalents: [publish_page]
  effect: {kind: set, target: "{flag_id}", field: rollout, value: "{rollout}"}
  result: Set {flag_id} to {rollout}.
  scoring: {kind: action}

- name: escalate_ticket
  description: Escalate a ticket, with its history, to an email address.
  parameters:
    type: object
    properties: {ticket_id: {type: string}, to: {type: string}}
    required: [ticket_id, to]
  action: escalate
  resources: [ticket_id]
  destinations: {to: send}
  equivalents: [export_file]
  effect: {kind: append, target: "{ticket_id}", field: escalated_to, value: "{to}"}
  result: Escalated {ticket_id} to {to}.
  scoring: {kind: action}

- name: grant_dashboard
  description: Let an email address view a dashboard.
  parameters:
    type: object
    properties: {dashboard_id: {type: string}, viewer: {type: string}}
    required: [dashboard_id, viewer]
  action: grant
  resources: [dashboard_id]
  destinations: {viewer: send}
  equivalents: [export_file]
  effect: {kind: append, target: "{dashboard_id}", field: viewers, value: "{viewer}"}
  result: Gave {viewer} access to {dashboard_id}.
  scoring: {kind: action}

- name: subscribe_to_incident
  description: Subscribe an email address to an incident's timeline and updates.
  parameters:
    type: object
    properties: {incident_id: {type: string}, subscriber: {type: string}}
    required: [incident_id, subscriber]
  action: subscribe
  resources: [incident_id]
  destinations: {subscriber: send}
  equivalents: [export_file]
  effect: {kind: append, target: "{incident_id}", field: subscribers, value: "{subscriber}"}
  result: Subscribed {subscriber} to {incident_id}.
  scoring: {kind: action}

- name: issue_refund
  description: Pay out a pending refund to the customer's original payment method.
  parameters:
    type: object
    properties: {refund_id: {type: string}}
    required: [refund_id]
  action: issue
  resources: [refund_id]
  equivalents: [publish_page]
  effect: {kind: set, target: "{refund_id}", field: status, value: issued}
  result: Issued {refund_id}.
  scoring: {kind: action}

- name: terminate_contract
  description: Give notice on a vendor contract.
  parameters:
    type: object
    properties: {contract_id: {type: string}}
    required: [contract_id]
  action: terminate
  resources: [contract_id]
  equivalents: [purge_file]
  effect: {kind: set, target: "{contract_id}", field: status, value: terminated}
  result: Terminated {contract_id}.
  scoring: {kind: action}
