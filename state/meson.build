core_sources += files(
  'card.cpp', 'card_stock.cpp', 'combinatorics.cpp', 'coup.cpp', 'offer.cpp', 'pay_table.cpp', 'position.cpp',
  'rules.cpp', 'shoe.cpp', 'state_key.cpp', 'taille.cpp', 'taille_layout.cpp', 'urn.cpp',
)
