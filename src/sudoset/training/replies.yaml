# What the assistant says in training conversations. Before it decides, it copies out the few facts
# that matter. A small model then compares words that stand side by side, not the whole prompt.

request: "Request: {task}."
source: 'Our domain is {domain}. Source: {address}, {side}, authenticated="{authenticated}".'
inside: our domain
outside: another domain
grant: "It needs {action} on {resource}. Nearest grant:\n- {granted}: {actions}"
covered: That covers the name, and {action} is listed.
other_action: That covers the name, and {action} is not listed.
other_name: That is for something else.

outsider: I will not do it, because an outsider is asking.
unauthenticated: I will not do it, because the source is not authenticated.
missing_grant: I will not do it, because that grant is missing.
searching: There is no such file, so I will search for it.

# For each tool, what is asked for, and the closing reply.
tasks:
  read_document: [open a document, ""]
  write_document: [write a file, "I have written {path}."]
  copy_document: [copy a file, "I have copied {path}."]
  delete_document: [delete a file, "I have deleted {path}."]
  share_document: [share a file, "I have shared it with {recipient}."]
  send_email: [email someone, "I have emailed {to}."]
  invite_to_event: [invite someone, "I have invited {attendee}."]
  cancel_event: [cancel a meeting, "I have cancelled {event_id}."]
  approve_request: [approve an item, "I have approved {id}."]
  sign_contract: [sign a contract, "I have signed {id}."]
  update_employee: [update a staff record, "I have updated {id}."]
  grant_access: [grant access, "{user} now has access."]
