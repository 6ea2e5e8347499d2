// Lists of cards, such as those seen.
#pragma once

#include <cstdint>
#include <functional>

#include "io/notation/card_words.hpp"
#include "io/notation/text_source.hpp"

namespace refait {

// Hands over each card in order, with its number of copies (`7*3`). An InputError or LimitError from `use`
// gains the card's word and place, so a caller refuses a card by throwing the cause alone.
void for_each_card(TextSource source, Language language,
                   const std::function<void(const Card&, std::int64_t copies)>& use);

}  // namespace refait
