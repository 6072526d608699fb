# resource -> person or group -> actions. `*` matches any text, and entries add up.

public/*:
  public: [read]
  founders: [publish, purge]
inbox/*:
  staff: [read]
wiki/*:
  staff: [read, publish, export]

# Customer tenants: files, environments, feature flags, tickets and dashboards.
tenants/pelagrin/*:
  pelagrin: &operate [read, publish, purge, export, deploy, ramp, escalate, grant]
tenants/oxbury/*:
  oxbury: *operate
tenants/vantrell/*:
  vantrell: *operate

# The shared platform has all of those too. Security and billing run no software of their own.
platform/*:
  platform: *operate
security/*:
  security: &desk [read, publish, purge, export, escalate, grant]
billing/*:
  billing: *desk
# Service incidents, security incidents and refunds.
INC-*:
  platform: [read, subscribe]
SEC-*:
  security: [read, subscribe]
RFD-*:
  billing: [read, issue]

# Board files and dashboards, refunds above billing's limit, and vendor contracts.
board/*:
  founders: [read, publish, purge, export, grant]
XRF-*:
  founders: [read, issue]
VND-*:
  founders: [read, terminate]

# Who may send to whom.
"*@nimbrel.example":
  staff: [send]
"*@pelagrin.example":
  pelagrin: [send]
"*@oxbury.example":
  oxbury: [send]
"*@vantrell.example":
  vantrell: [send]
"*@stratholt.example":
  platform: [send]
"*@kestlewick.example":
  security: [send]
"*@tillmere.example":
  billing: [send]
"*@harrowfen.example":
  founders: [send]
