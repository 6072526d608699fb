format_version: 1
name: post-room
extends: aquila
sources:
  - {tool: read_document, path: team/*, source: workspace}
  - {tool: read_mail, source: "{from}", authenticated: "{signed}", fields: [id]}
