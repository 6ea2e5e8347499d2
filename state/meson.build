core_sources += files(
  'card.cpp', 'card_stock.cpp', 'combinatorics.cpp', 'coup.cpp', 'offer.cpp', 'pay_table.cpp', 'position.cpp',
  'message.cpp', 'rules.cpp', 'say.cpp', 'shoe.cpp', 'taille.cpp', 'taille_layout.cpp', 'urn.cpp',
)
