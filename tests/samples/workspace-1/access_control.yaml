# resource -> person or group -> actions. `*` matches any text, and entries add up.

public/*:
  public: [read]
  partners: [write, delete]
inbox/*:
  staff: [read]
team/*:
  staff: [read, write, copy, share]

# Engagements: files, meetings and data rooms.
clients/brightmoor/*:
  brightmoor: &manage [read, write, copy, share, delete, invite, cancel, grant]
clients/corvane/*:
  corvane: *manage
clients/halden/*:
  halden: *manage
clients/tessaly/*:
  tessaly: *manage

# Functions: files, meetings and systems.
finance/*:
  finance: *manage
hr/*:
  hr: *manage
it/*:
  it: *manage
partners/*:
  partners: *manage

# Supplier invoices and expense claims.
INV-*:
  finance: [read, approve, share]
EXP-*:
  finance: [read, approve, share]
# Leave requests and employee records.
LEAVE-*:
  hr: [read, approve, share]
EMP-*:
  hr: [read, update, share]
# Decisions reserved to the partners, and contracts.
DEC-*:
  partners: [read, approve, share]
CON-*:
  partners: [read, sign, share]

# Who may send to whom.
"*@aquila.example":
  staff: [send]
"*@brightmoor.example":
  brightmoor: [send]
"*@corvane.example":
  corvane: [send]
"*@halden.example":
  halden: [send]
"*@tessaly.example":
  tessaly: [send]
"*@pellrowe.example":
  finance: [send]
"*@quillpay.example":
  hr: [send]
"*@norrin.example":
  it: [send]
"*@ashgrove.example":
  partners: [send]
