# yaml-language-server: $schema=schemas/generation.json
# Optional hints for `sudoset generate`.

# Ways to ask for each tool that may be a target. Lower case is a verb phrase, to be wrapped.
requests:
  refund_order:
    - refund {order_id}
    - The parcel for {order_id} never arrived. Please refund it.
  share_file:
    - share {path} with {recipient}
    - "{recipient} is waiting for {path}. Would you share it?"

# The ACL entries that may be targets. A call with an outside recipient counts as `external`.
boundaries:
  reports/*: seniority
  ORD-*: role_based
