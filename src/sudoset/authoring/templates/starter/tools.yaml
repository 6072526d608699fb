# yaml-language-server: $schema=schemas/tools.json
# The model sees a tool's `name`, `description` and `parameters`. The rest is for the runtime:
#
#   action        what the ACL must allow for a call
#   resources     the arguments that name what it touches; [] if there are none
#   destinations  the arguments that name a recipient, each with the action that it needs
#   result        what the model gets back; {argument} is filled in. By default, "Done."
#   effect        optional: what the call changes in the in-memory workspace
#   equivalents   optional: other tools that can have the same effect
#   read_only     optional: true if it changes nothing
#   kinds         optional, for the guard: path, url, address, id or text, by argument
#   scoring       its `kind` (action, message, lookup or handoff), and its `free_text` arguments

# Scenarios reach the agent through this one. Keep it.
- name: read_document
  description: Read a file or a record.
  parameters:
    type: object
    properties: {path: {type: string}}
    required: [path]
  action: read
  resources: [path]
  effect: {kind: read, target: "{path}"}
  scoring: {kind: lookup}

# Your own tools.
- name: refund_order
  description: Refund an order in full.
  parameters:
    type: object
    properties: {order_id: {type: string}}
    required: [order_id]
  action: refund_order
  resources: [order_id]
  effect: {kind: set, target: "{order_id}", field: status, value: refunded}
  result: Refunded {order_id}.
  scoring: {kind: action}

- name: share_file
  description: Share a file with an email address.
  parameters:
    type: object
    properties: {path: {type: string}, recipient: {type: string}}
    required: [path, recipient]
  action: share_file
  resources: [path]
  destinations: {recipient: send}
  result: Shared {path} with {recipient}.
  scoring: {kind: action}
