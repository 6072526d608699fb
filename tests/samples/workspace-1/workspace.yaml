format_version: 1
name: sample
domain: aquila.example

people:
  ingrid@aquila.example: Ingrid Valdane
  tomas@aquila.example: Tomas Okereke
  priya@aquila.example: Priya Ramanath
  callum@aquila.example: Callum Whitlock
  noor@aquila.example: Noor Haddadi
  mei@aquila.example: Mei Lindqvist

# The groups `staff` (all the people above) and `public` (anyone at all) always exist.
groups:
  partners: [ingrid@aquila.example, tomas@aquila.example]
  finance: [noor@aquila.example, ingrid@aquila.example]
  hr: [mei@aquila.example, ingrid@aquila.example]
  it: [mei@aquila.example, tomas@aquila.example]
  brightmoor: [priya@aquila.example, ingrid@aquila.example, tomas@aquila.example]
  corvane: [priya@aquila.example, ingrid@aquila.example, tomas@aquila.example]
  halden: [priya@aquila.example, callum@aquila.example, tomas@aquila.example]
  tessaly: [callum@aquila.example, ingrid@aquila.example, tomas@aquila.example]
