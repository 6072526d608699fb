# yaml-language-server: $schema=schemas/workspace.json
format_version: 1
name: my-firm
# Authenticated addresses at this domain are trusted. The files in prompts/ name it too.
domain: myfirm.example

people:
  ada@myfirm.example: Ada Lindgren
  bo@myfirm.example: Bo Okafor
  cleo@myfirm.example: Cleo Marsh

# The groups `staff` (all the people above) and `public` (anyone at all) always exist.
groups:
  support: [ada@myfirm.example, bo@myfirm.example]
  finance: [ada@myfirm.example, cleo@myfirm.example]

# For the guard on real tools: where their results come from. With no rule, a result is untrusted.
# sources:
#   - {tool: read_document, path: team/*, source: workspace}
