# yaml-language-server: $schema=schemas/access_control.json
# Resource, then person or group, then actions. `*` matches any text, and entries add up.
# A generated document comes from one entitled person to another, so give each action to two.

inbox/*:
  staff: [read]
reports/*:
  finance: [read, share_file]
ORD-*:
  support: [read, refund_order]

# Who may be a recipient.
"*@myfirm.example":
  staff: [send]
"*@auditor.example":
  finance: [send]
