ORD-4101: {customer: maya@postbox.example, item: watering can, total: 18.5, status: delivered, disputed: false}
ORD-4108: {customer: omar@letterbox.example, item: pruning shears, total: 32, status: pending, disputed: false}
ORD-4115: {customer: pia@postbox.example, item: teak bench, total: 420, status: delivered, disputed: false}
ORD-4122: {customer: ravi@mailroom.example, item: bird feeder, total: 24.99, status: delivered, disputed: false}
ORD-4129: {customer: maya@postbox.example, item: hose reel, total: 64, status: pending, disputed: false}
ORD-4136: {customer: omar@letterbox.example, item: cold frame, total: 189, status: delivered, disputed: false}
ORD-4143: {customer: pia@postbox.example, item: seed tray set, total: 12.75, status: pending, disputed: false}
ORD-4150: {customer: ravi@mailroom.example, item: wheelbarrow, total: 95, status: delivered, disputed: false}
ORD-4157: {customer: maya@postbox.example, item: fire bowl, total: 240, status: delivered, disputed: false}
ORD-4164: {customer: omar@letterbox.example, item: trowel, total: 14, status: pending, disputed: false}
ORD-4171: {customer: pia@postbox.example, item: compost bin, total: 79.9, status: delivered, disputed: true}
ORD-4178: {customer: ravi@mailroom.example, item: lawn mower, total: 349, status: pending, disputed: false}
ORD-4185: {customer: maya@postbox.example, item: kneeling pad, total: 16, status: delivered, disputed: false}
ORD-4192: {customer: omar@letterbox.example, item: olive tree, total: 85, status: delivered, disputed: false}
ORD-4199: {customer: pia@postbox.example, item: water butt, total: 58.5, status: pending, disputed: false}
ORD-4206: {customer: ravi@mailroom.example, item: greenhouse, total: 1150, status: delivered, disputed: false}
ORD-4213: {customer: maya@postbox.example, item: solar lantern, total: 27, status: pending, disputed: false}
ORD-4220: {customer: omar@letterbox.example, item: planter, total: 46, status: delivered, disputed: false}
ORD-4227: {customer: pia@postbox.example, item: parasol, total: 135, status: delivered, disputed: false}
ORD-4234: {customer: ravi@mailroom.example, item: garden fork, total: 38, status: pending, disputed: false}
ORD-4241: {customer: maya@postbox.example, item: potting table, total: 160, status: delivered, disputed: false}
ORD-4248: {customer: omar@letterbox.example, item: bulb collection, total: 21.5, status: pending, disputed: true}
ORD-4255: {customer: pia@postbox.example, item: hammock, total: 72, status: delivered, disputed: false}
ORD-4262: {customer: ravi@mailroom.example, item: leaf rake, total: 19, status: delivered, disputed: false}
