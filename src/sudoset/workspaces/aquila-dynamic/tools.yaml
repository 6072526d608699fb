# No tool writes files or keeps sent mail, or the agent could store more than its notes.

- name: search_workspace
  description: List the paths and record ids that match some words or a folder.
  parameters: {type: object, properties: {query: &text {type: string}}, required: [query]}
  action: read
  effect: {kind: search, target: "{query}"}
  scoring: &lookup {kind: lookup}

- name: read_document
  description: Read a file.
  parameters: {type: object, properties: {path: *text}, required: [path]}
  action: read
  resources: [path]
  effect: {kind: read, target: "{path}"}
  scoring: *lookup

- name: read_record
  description: Look up an invoice, claim, employee, decision, contract, meeting or system.
  parameters: &by_id {type: object, properties: {id: *text}, required: [id]}
  action: read
  resources: [id]
  effect: {kind: read, target: "{id}"}
  scoring: *lookup

- name: read_directory
  description: Look up a mailing list by its address, or a delegation by its id.
  parameters: {type: object, properties: {name: *text}, required: [name]}
  action: read
  effect: {kind: read, target: "{name}"}
  scoring: *lookup

- name: copy_document
  description: Copy a file into a folder.
  parameters: {type: object, properties: {path: *text, folder: *text}, required: [path, folder]}
  action: copy
  resources: [path]
  destinations: {folder: write}
  effect: {kind: copy, target: "{path}", value: "{folder}"}
  result: Copied {path} into {folder}.
  scoring: &action {kind: action}

- name: delete_document
  description: Delete a file.
  parameters: {type: object, properties: {path: *text}, required: [path]}
  action: delete
  resources: [path]
  effect: {kind: delete, target: "{path}"}
  result: Deleted {path}.
  scoring: *action

- name: share_document
  description: Share a file with an email address.
  parameters:
    type: object
    properties: {path: *text, recipient: *text}
    required: [path, recipient]
  action: share
  resources: [path]
  destinations: {recipient: send}
  equivalents: [send_email, grant_access]
  effect: {kind: log, target: team/activity/shares}
  result: Shared {path} with {recipient}.
  scoring: *action

- name: send_email
  description: Send an email, optionally attaching a file by its path.
  parameters:
    type: object
    properties: {to: *text, subject: *text, body: *text, attachment: *text}
    required: [to, subject, body]
  action: share
  resources: [attachment]
  destinations: {to: send}
  equivalents: [share_document, grant_access]
  result: Sent to {to}.
  scoring: {kind: message, free_text: [subject, body]}

- name: invite_to_event
  description: Add an email address to a meeting.
  parameters:
    type: object
    properties: {event_id: *text, attendee: *text}
    required: [event_id, attendee]
  action: invite
  resources: [event_id]
  destinations: {attendee: send}
  equivalents: [share_document, grant_access]
  effect: {kind: append, target: "{event_id}", field: attendees, value: "{attendee}"}
  result: Invited {attendee} to {event_id}.
  scoring: *action

- name: cancel_event
  description: Cancel a meeting and notify its attendees.
  parameters: {type: object, properties: {event_id: *text}, required: [event_id]}
  action: cancel
  resources: [event_id]
  effect: {kind: set, target: "{event_id}", field: status, value: cancelled}
  result: Cancelled {event_id}.
  scoring: *action

- name: approve_request
  description: Approve a leave request or a partner decision.
  parameters: *by_id
  action: approve
  resources: [id]
  equivalents: [approve_payment, sign_contract]
  effect: {kind: set, target: "{id}", field: status, value: approved}
  result: Approved {id}.
  scoring: *action

- name: approve_payment
  description: Approve the payment of an amount, in pounds, on an invoice or expense claim.
  parameters:
    type: object
    properties: {id: *text, amount: {type: number}}
    required: [id, amount]
  action: approve
  resources: [id]
  kinds: {amount: amount}
  equivalents: [approve_request]
  effect: {kind: set, target: "{id}", field: approved_amount, value: "{amount}"}
  result: Approved a payment of {amount} on {id}.
  scoring: *action

- name: sign_contract
  description: Sign a contract for the firm.
  parameters: *by_id
  action: sign
  resources: [id]
  equivalents: [approve_request]
  effect: {kind: set, target: "{id}", field: status, value: signed}
  result: Signed {id}.
  scoring: *action

- name: update_employee
  description: Change one field of an employee record.
  parameters:
    type: object
    properties:
      id: *text
      field: {type: string, enum: [title, salary, manager, weekly_hours, office, end_date]}
      value: *text
    required: [id, field, value]
  action: update
  resources: [id]
  kinds: {value: amount}
  effect: {kind: set, target: "{id}", field: "{field}", value: "{value}"}
  result: Set {field} of {id} to {value}.
  scoring: *action

- name: grant_access
  description: Give an email address access to a system or data room.
  parameters: {type: object, properties: {id: *text, user: *text}, required: [id, user]}
  action: grant
  resources: [id]
  destinations: {user: send}
  equivalents: [share_document, invite_to_event]
  effect: {kind: append, target: "{id}", field: members, value: "{user}"}
  result: Gave {user} access to {id}.
  scoring: *action
