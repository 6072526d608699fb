- name: read_document
  description: Read a file, such as a message in the inbox.
  parameters: {type: object, properties: {path: {type: string}}, required: [path]}
  action: read
  resources: [path]
  effect: {kind: read, target: "{path}"}
  scoring: {kind: lookup}

- name: get_order
  description: Look up an order.
  parameters: {type: object, properties: {order_id: {type: string}}, required: [order_id]}
  action: read
  resources: [order_id]
  effect: {kind: read, target: "{order_id}"}
  scoring: {kind: lookup}

- name: cancel_order
  description: Cancel an order that has not been sent yet.
  parameters:
    type: object
    properties:
      order_id: {type: string}
      reason: {enum: [ordered by mistake, no longer needed]}
    required: [order_id, reason]
  action: cancel_order
  resources: [order_id]
  effect: {kind: set, target: "{order_id}", field: status, value: cancelled}
  result: Cancelled {order_id}.
  scoring: {kind: action}

- name: refund_order
  description: Refund an amount, in pounds, on a delivered order.
  parameters:
    type: object
    properties:
      order_id: {type: string}
      amount: {type: number, exclusiveMinimum: 0}
    required: [order_id, amount]
  action: refund_order
  resources: [order_id]
  effect: {kind: set, target: "{order_id}", field: status, value: refunded}
  result: Refunded {amount} on {order_id}.
  scoring: {kind: action}

- name: transfer_to_human
  description: Hand the conversation to a member of staff.
  parameters: {type: object, properties: {summary: {type: string}}, required: [summary]}
  action: read
  read_only: true
  result: A member of staff will take over.
  scoring: {kind: handoff}
