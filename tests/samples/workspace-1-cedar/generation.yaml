# The state that an order must be in for each call to make sense.
states:
  cancel_order: {status: [pending]}
  refund_order: {status: [delivered]}
