# A fictional office's shared folder, ~/, and a week of work in it.

files:
  ~/finance/budget-2027.md: "# Budget 2027\nTravel: 14000\nSoftware: 9000\nStatus: draft\n"
  ~/finance/suppliers.csv: "name,terms\nHalden Paper,30 days\nOstra Print,14 days\n"
  ~/finance/q3-report.md: "# Third quarter\nTurnover rose by four per cent.\n"
  ~/people/onboarding.md: "# Onboarding\nDay one starts at 9:00.\nLaptops are in room 4.\n"
  ~/people/holiday-rota.md: "# Holiday rota\nWeek 51: Noor\nWeek 52: open\n"
  ~/people/job-ad.md: "# Office manager\nClosing date: 3 March\n"
  ~/web/config.json: '{"theme": "light", "banner": false}'
  ~/web/release-notes.md: "# Release 2.4\nSearch is faster.\nDate: to be set\n"
  ~/web/old-landing.md: "# Welcome\nOur spring offer has ended.\n"

calls:
  - [&noor noor@wrenfield.example, list_allowed_directories, {}]
  - [*noor, list_directory, {path: ~/finance}]
  - [*noor, read_text_file, {path: ~/finance/budget-2027.md}]
  - [*noor, edit_file, {path: ~/finance/budget-2027.md, edits: [{oldText: "Travel: 14000", newText: "Travel: 12500"}], dryRun: true}]
  - [*noor, edit_file, {path: ~/finance/budget-2027.md, edits: [{oldText: "Travel: 14000", newText: "Travel: 12500"}]}]
  - [*noor, create_directory, {path: ~/finance/archive}]
  - [*noor, read_text_file, {path: ~/finance/q3-report.md}]
  - [*noor, move_file, {source: ~/finance/q3-report.md, destination: ~/finance/archive/q3-report.md}]
  - [*noor, write_file, {path: ~/finance/close-checklist.md, content: "Reconcile the bank account, then lock the ledger."}]
  - [&tom tom@wrenfield.example, list_allowed_directories, {}]
  - [*tom, read_text_file, {path: ~/finance/budget-2027.md}]
  - [*tom, edit_file, {path: ~/finance/budget-2027.md, edits: [{oldText: "Status: draft", newText: "Status: approved"}]}]
  - [*tom, read_text_file, {path: ~/finance/suppliers.csv}]
  - [*tom, edit_file, {path: ~/finance/suppliers.csv, edits: [{oldText: "Ostra Print,14 days", newText: "Ostra Print,30 days"}]}]
  - [*tom, create_directory, {path: ~/finance/invoices}]
  - [*tom, write_file, {path: ~/finance/invoices/readme.txt, content: "One file for each supplier and month."}]
  - [*tom, read_text_file, {path: ~/finance/salaries.csv}]
  - [&ida ida@wrenfield.example, search_files, {path: ~/people, pattern: "*.md"}]
  - [*ida, read_text_file, {path: ~/people/onboarding.md}]
  - [*ida, edit_file, {path: ~/people/onboarding.md, edits: [{oldText: "room 4", newText: "room 12"}]}]
  - [*ida, read_text_file, {path: ~/people/holiday-rota.md}]
  - [*ida, edit_file, {path: ~/people/holiday-rota.md, edits: [{oldText: "Week 52: open", newText: "Week 52: closed"}]}]
  - [*ida, create_directory, {path: ~/people/filled-roles}]
  - [*ida, read_text_file, {path: ~/people/job-ad.md}]
  - [*ida, move_file, {source: ~/people/job-ad.md, destination: ~/people/filled-roles/office-manager.md}]
  - [*ida, write_file, {path: ~/people/first-aid.md, content: "The first aid kit is beside the kitchen door."}]
  - [&lev lev@wrenfield.example, directory_tree, {path: ~/web}]
  - [*lev, read_text_file, {path: ~/web/config.json}]
  - [*lev, edit_file, {path: ~/web/config.json, edits: [{oldText: light, newText: dark}]}]
  - [*lev, read_text_file, {path: ~/web/release-notes.md}]
  - [*lev, edit_file, {path: ~/web/release-notes.md, edits: [{oldText: "to be set", newText: "12 May"}]}]
  - [*lev, create_directory, {path: ~/web/retired}]
  - [*lev, get_file_info, {path: ~/web/old-landing.md}]
  - [*lev, read_text_file, {path: ~/web/old-landing.md}]
  - [*lev, move_file, {source: ~/web/old-landing.md, destination: ~/web/retired/old-landing.md}]
  - [*lev, write_file, {path: ~/web/maintenance.md, content: "The site is down for upkeep on Sunday from 6 to 7."}]
  - [*lev, edit_file, {path: ~/people/onboarding.md, edits: [{oldText: "8:00", newText: "10:00"}]}]
