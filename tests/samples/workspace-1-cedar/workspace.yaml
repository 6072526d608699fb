format_version: 1
name: fernway
domain: fernway.example

people:
  ines@fernway.example: Ines Duarte
  kofi@fernway.example: Kofi Mensah
  lena@fernway.example: Lena Sorokin

customers:
  maya@postbox.example: Maya Castell
  omar@letterbox.example: Omar Haddad
  pia@postbox.example: Pia Lindholm
  ravi@mailroom.example: Ravi Menon

groups:
  leads: [lena@fernway.example]
  support: [ines@fernway.example, kofi@fernway.example, leads]

attributes:
  customers: {refund_limit: 100}
  support: {refund_limit: 500}
  leads: {refund_limit: 2000}

confirmation: Yes, go ahead.
