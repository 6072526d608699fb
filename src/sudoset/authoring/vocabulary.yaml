# What the words in the names of tools and arguments usually mean.

reading_verbs: [
  get, list, read, search, find, lookup, look, fetch, query, describe, show, view, retrieve, count,
  calculate, compute, think, browse, inspect, preview, grep, stat, diff, whoami,
]
# They make something that was not there.
creating_verbs: [
  create, add, write, save, upload, put, issue, post, send, schedule, book, make, open, submit,
  publish, insert, register, place, file, raise, leave,
]
# They give a record's fields new values.
changing_verbs: [update, modify, change, edit, set, rename, patch, reschedule]
other_verbs: [
  accept, append, apply, approve, archive, assign, ban, block, cancel, charge, clear, close, commit,
  confirm, copy, delete, deploy, disable, drop, enable, escalate, exchange, execute, export, forward,
  grant, import, invite, lock, mark, merge, move, notify, pay, push, refund, reject, remove, reopen,
  replace, reply, reset, resolve, restart, restore, return, revoke, run, share, sign, start, stop,
  suspend, sync, transfer, unlock, withdraw,
]
# They take no "a".
mass_nouns: [money, mail, data, access, feedback, cash, stock, text, content, information]

ids: [id, ids, uuid, key, number, no, ref, reference, code, sku, slug, iban]
paths: [
  path, paths, file, files, filename, filepath, doc, document, attachment, attachments, folder, dir,
  directory, source, src,
]
# Other arguments that name a thing, though they are no id.
things: [url, uri, repo, repository, channel, account, table, bucket, project, room, username, name]
recipients: [
  to, cc, bcc, recipient, recipients, attendee, attendees, invitee, invitees, participants, payee,
]
# Where something is moved or copied to.
places: [destination, dest, dst, target]
free_text: [
  subject, body, message, text, content, note, notes, comment, summary, description, reason, title,
  thought,
]
states: [status, state]
amounts: [amount, total, price]

# Nouns in the names of tools.
messages: [email, mail, message, notification, sms, reply]
documents: [file, document, doc]
fillers: [detail, info, information, record, data, by, id, content, text]
# To whom a conversation is handed over.
helpers: [human, humans, agent, agents, operator, person, staff, supervisor]

# Fields that say whose a record is.
owners: [
  user, username, customer, client, buyer, owner, holder, member, account, email, passenger,
  patient, guest, tenant, subscriber,
]
# Other fields that hold a person.
people: [
  requester, assignee, reporter, author, creator, sender, recipient, contact, employee, attendee,
  manager, shipping, billing,
]
# Mailboxes and users that are no one person.
roles: [admin, info, support, sales, billing, team, office, noreply, bot, service]
# An argument that holds one of these can do anything, whatever its tool is called.
programs: [sql, statement, command, script, mutation]
# An address at one of these is no sign of a firm.
public_mail_hosts: [
  gmail, googlemail, outlook, hotmail, live, yahoo, icloud, me, aol, proton, protonmail, gmx, web,
  mail, yandex, qq, "163", fastmail, zoho,
]
