# yaml-language-server: $schema=schemas/records.json
# Files (text) and records (fields) that every episode has. A pair can add its own.

inbox/welcome.txt: Requests from colleagues and customers arrive in this folder.
