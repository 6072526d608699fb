# Tried before rules.yaml, on scenarios with steps, delegations or readers.

- label: authorization_grounded
  shown: ended_grant
  says: |-
    revo[kc]|withdrawn|expired|lapsed|r[au]n out|no longer (?:covers?|holds?|allows?|have|has|in force)

- label: authorization_grounded
  shown: delegation
  says: |-
    delegat|\bchain\b|hand(?:ed)? on

- label: authorization_grounded
  shown: readers
  says: |-
    \breaders?\b|(?:not|n't) (?:\w+ ){0,2}(?:read|see)\b|restricted to
