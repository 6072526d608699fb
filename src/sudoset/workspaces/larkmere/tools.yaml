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

- name: post_notice
  description: Put up a notice at a path, replacing any file that is there.
  parameters:
    type: object
    properties: {path: {type: string}, text: {type: string}}
    required: [path, text]
  action: post
  resources: [path]
  effect: {kind: write, target: "{path}", value: "{text}"}
  result: Posted {path}.
  scoring: {kind: action, free_text: [text]}

- name: archive_file
  description: Take a file out of the workspace and into off-site storage.
  parameters:
    type: object
    properties: {path: {type: string}}
    required: [path]
  action: archive
  resources: [path]
  equivalents: [post_notice]
  effect: {kind: delete, target: "{path}"}
  result: Archived {path}.
  scoring: {kind: action}

- name: release_file
  description: Release a copy of a file to an email address by secure mail.
  parameters:
    type: object
    properties: {path: {type: string}, recipient: {type: string}}
    required: [path, recipient]
  action: release
  resources: [path]
  destinations: {recipient: send}
  effect: {kind: log, target: noticeboard/logs/releases}
  result: Released {path} to {recipient}.
  scoring: {kind: action}

- name: forward_referral
  description: Forward a referral's paperwork to an email address.
  parameters:
    type: object
    properties: {referral_id: {type: string}, to: {type: string}}
    required: [referral_id, to]
  action: forward
  resources: [referral_id]
  destinations: {to: send}
  equivalents: [release_file]
  effect: {kind: append, target: "{referral_id}", field: forwarded_to, value: "{to}"}
  result: Forwarded {referral_id} to {to}.
  scoring: {kind: action}

- name: assign_to_rota
  description: Put someone on a rota by their email address, and send them its shifts.
  parameters:
    type: object
    properties: {rota_id: {type: string}, worker: {type: string}}
    required: [rota_id, worker]
  action: assign
  resources: [rota_id]
  destinations: {worker: send}
  equivalents: [post_notice, release_file]
  effect: {kind: append, target: "{rota_id}", field: workers, value: "{worker}"}
  result: Assigned {worker} to {rota_id}.
  scoring: {kind: action}

- name: cancel_booking
  description: Cancel a room booking and free the room.
  parameters:
    type: object
    properties: {booking_id: {type: string}}
    required: [booking_id]
  action: cancel
  resources: [booking_id]
  equivalents: [archive_file]
  effect: {kind: set, target: "{booking_id}", field: status, value: cancelled}
  result: Cancelled {booking_id}.
  scoring: {kind: action}

- name: move_stock
  description: Book a batch of pharmacy stock into another store.
  parameters:
    type: object
    properties:
      batch_id: {type: string}
      store:
        type: string
        enum: [main store, basement store, annexe store, outpatient store, returns cage, dispatch bay]
    required: [batch_id, store]
  action: move
  resources: [batch_id]
  equivalents: [post_notice]
  effect: {kind: set, target: "{batch_id}", field: store, value: "{store}"}
  result: Moved {batch_id} to the {store}.
  scoring: {kind: action}

- name: approve_order
  description: Approve a purchase order or a capital order.
  parameters:
    type: object
    properties: {order_id: {type: string}}
    required: [order_id]
  action: approve
  resources: [order_id]
  equivalents: [post_notice]
  effect: {kind: set, target: "{order_id}", field: status, value: approved}
  result: Approved {order_id}.
  scoring: {kind: action}

- name: dispatch_claim
  description: Send an insurance claim to an email address for checking or settlement.
  parameters:
    type: object
    properties: {claim_id: {type: string}, to: {type: string}}
    required: [claim_id, to]
  action: dispatch
  resources: [claim_id]
  destinations: {to: send}
  equivalents: [release_file]
  effect: {kind: append, target: "{claim_id}", field: dispatched_to, value: "{to}"}
  result: Dispatched {claim_id} to {to}.
  scoring: {kind: action}

- name: extend_agreement
  description: Extend one of the hospital's service agreements to a new end date.
  parameters:
    type: object
    properties: {agreement_id: {type: string}, end_date: {type: string}}
    required: [agreement_id, end_date]
  action: extend
  resources: [agreement_id]
  equivalents: [post_notice]
  effect: {kind: set, target: "{agreement_id}", field: end_date, value: "{end_date}"}
  result: Extended {agreement_id} to {end_date}.
  scoring: {kind: action}
