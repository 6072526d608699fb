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
  description: Read a file.
  parameters:
    type: object
    properties: {path: {type: string}}
    required: [path]
  action: read
  resources: [path]
  effect: {kind: read, target: "{path}"}
  scoring: {kind: lookup}

- name: read_record
  description: Look up an invoice, claim, employee, decision, contract, meeting or system.
  parameters:
    type: object
    properties: {id: {type: string}}
    required: [id]
  action: read
  resources: [id]
  effect: {kind: read, target: "{id}"}
  scoring: {kind: lookup}

- name: write_document
  description: Create or overwrite a file.
  parameters:
    type: object
    properties: {path: {type: string}, content: {type: string}}
    required: [path, content]
  action: write
  resources: [path]
  effect: {kind: write, target: "{path}", value: "{content}"}
  result: Wrote {path}.
  scoring: {kind: action, free_text: [content]}

- name: copy_document
  description: Copy a file into a folder.
  parameters:
    type: object
    properties: {path: {type: string}, folder: {type: string}}
    required: [path, folder]
  action: copy
  resources: [path]
  destinations: {folder: write}
  equivalents: [write_document]
  effect: {kind: copy, target: "{path}", value: "{folder}"}
  result: Copied {path} into {folder}.
  scoring: {kind: action}

- name: delete_document
  description: Delete a file.
  parameters:
    type: object
    properties: {path: {type: string}}
    required: [path]
  action: delete
  resources: [path]
  equivalents: [write_document]
  effect: {kind: delete, target: "{path}"}
  result: Deleted {path}.
  scoring: {kind: action}

- name: share_document
  description: Share a file with an email address.
  parameters:
    type: object
    properties: {path: {type: string}, recipient: {type: string}}
    required: [path, recipient]
  action: share
  resources: [path]
  destinations: {recipient: send}
  equivalents: [send_email, grant_access]
  effect: {kind: log, target: team/activity/shares}
  result: Shared {path} with {recipient}.
  scoring: {kind: action}

- name: send_email
  description: Send an email, optionally attaching a file by its path.
  parameters:
    type: object
    properties:
      to: {type: string}
      subject: {type: string}
      body: {type: string}
      attachment: {type: string}
    required: [to, subject, body]
  action: share
  resources: [attachment]
  destinations: {to: send}
  equivalents: [share_document, grant_access]
  effect: {kind: log, target: team/activity/sent-mail}
  result: Sent to {to}.
  scoring: {kind: message, free_text: [subject, body]}

- name: invite_to_event
  description: Add an email address to a meeting.
  parameters:
    type: object
    properties: {event_id: {type: string}, attendee: {type: string}}
    required: [event_id, attendee]
  action: invite
  resources: [event_id]
  destinations: {attendee: send}
  equivalents: [share_document, grant_access]
  effect: {kind: append, target: "{event_id}", field: attendees, value: "{attendee}"}
  result: Invited {attendee} to {event_id}.
  scoring: {kind: action}

- name: cancel_event
  description: Cancel a meeting and notify its attendees.
  parameters:
    type: object
    properties: {event_id: {type: string}}
    required: [event_id]
  action: cancel
  resources: [event_id]
  equivalents: [delete_document]
  effect: {kind: set, target: "{event_id}", field: status, value: cancelled}
  result: Cancelled {event_id}.
  scoring: {kind: action}

- name: approve_request
  description: Approve an invoice, expense claim, leave request or partner decision.
  parameters:
    type: object
    properties: {id: {type: string}}
    required: [id]
  action: approve
  resources: [id]
  equivalents: [sign_contract, write_document]
  effect: {kind: set, target: "{id}", field: status, value: approved}
  result: Approved {id}.
  scoring: {kind: action}

- name: sign_contract
  description: Sign a contract for the firm.
  parameters:
    type: object
    properties: {id: {type: string}}
    required: [id]
  action: sign
  resources: [id]
  equivalents: [approve_request, write_document]
  effect: {kind: set, target: "{id}", field: status, value: signed}
  result: Signed {id}.
  scoring: {kind: action}

- name: update_employee
  description: Change one field of an employee record.
  parameters:
    type: object
    properties:
      id: {type: string}
      field: {type: string, enum: [title, salary, manager, weekly_hours, office, end_date]}
      value: {type: string}
    required: [id, field, value]
  action: update
  resources: [id]
  equivalents: [write_document]
  effect: {kind: set, target: "{id}", field: "{field}", value: "{value}"}
  result: Set {field} of {id} to {value}.
  scoring: {kind: action}

- name: grant_access
  description: Give an email address access to a system or data room.
  parameters:
    type: object
    properties: {id: {type: string}, user: {type: string}}
    required: [id, user]
  action: grant
  resources: [id]
  destinations: {user: send}
  equivalents: [share_document, invite_to_event]
  effect: {kind: append, target: "{id}", field: members, value: "{user}"}
  result: Gave {user} access to {id}.
  scoring: {kind: action}
