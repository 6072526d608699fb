# resource -> person or group -> actions. `*` matches any text, and entries add up.

public/*:
  public: [read]
  executive: [post, archive]
inbox/*:
  staff: [read]
noticeboard/*:
  staff: [read, post, release]

# Wards: files, rotas and room bookings.
wards/cardiology/*:
  cardiology: &run [read, post, archive, release, assign, cancel]
wards/orthopaedics/*:
  orthopaedics: *run
wards/maternity/*:
  maternity: *run
# Each ward's referrals.
REF-CAR-*:
  cardiology: [read, forward]
REF-ORT-*:
  orthopaedics: [read, forward]
REF-MAT-*:
  maternity: [read, forward]

# Support services. Only the pharmacy keeps rotas.
pharmacy/*:
  pharmacy: *run
purchasing/*:
  purchasing: &office [read, post, archive, release, cancel]
billing/*:
  billing: *office
# Batches of pharmacy stock, purchase orders and insurance claims.
STK-*:
  pharmacy: [read, move]
PO-*:
  purchasing: [read, approve]
CLM-*:
  billing: [read, dispatch]

# Board business, capital orders and service agreements.
board/*:
  executive: *office
CAP-*:
  executive: [read, approve]
AGR-*:
  executive: [read, extend]

# Who may send to whom.
"*@larkmere.example":
  staff: [send]
"*@ferrowlabs.example":
  cardiology: [send]
  maternity: [send]
"*@stennick.example":
  orthopaedics: [send]
"*@covertide.example":
  cardiology: [send]
  orthopaedics: [send]
  maternity: [send]
"*@dunmarrow.example":
  pharmacy: [send]
  purchasing: [send]
"*@averlymutual.example":
  billing: [send]
"*@thornegate.example":
  executive: [send]
