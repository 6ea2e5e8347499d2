#include "io/requests/card_fields.hpp"

#include <algorithm>

#include "io/sheets/card_text.hpp"
#include "io/text/numbers.hpp"
#include "io/text/unicode.hpp"

namespace refait::requests {

std::string words_given(const Given& given, std::string_view separator) {
  if (!given.is_list()) return given.text("cards");
  std::string words;
  for_each_item(given.items("a list"), [&](const Given& item) {
    const std::string word = item.text("a card");
    // Either would drop cards without a word.
    if (word.find('#') != std::string::npos || trim_blanks(decode_bytes(word)).empty())
      throw InputError(say("{} is not a card", quote_token(decode_bytes(word))));
    words.append(words.empty() ? "" : separator).append(word);
  });
  return words;
}

TextOrFile CardsType::read(const Given& given, const FieldType& type) {
  if (given.as<TextOrFile>() != nullptr) return TextFile::read(given, type);
  constexpr std::string_view kComma = ", ";
  TextOrFile cards = TextOrFile::typed(words_given(given, kComma));
  if (!given.is_list()) return cards;
  for (std::int64_t end = 0; const Given& item : given.items("a list"))
    cards.item_ends.push_back(end += std::ssize(decode_bytes(item.text("a card"))) + std::ssize(kComma));
  return cards;
}

CountsGiven CountsType::read(const Given& given, const FieldType& type) {
  if (const auto* text = given.as<std::string>()) check_commas_part_items(*text);
  return given.is_list() ? CountsGiven{.numbers = counts_of_list(given)}
                         : CountsGiven{CardsType::read(given, type)};
}

Given::Wholes counts_of_list(const Given& list) {
  if (const auto* numbers = list.as<Given::Wholes>()) return *numbers;
  Given::Wholes numbers;
  for_each_item(list.items("a list of counts"), [&](const Given& item) {
    numbers.push_back(types::Whole::read(item, types::Whole("", 0, kMaxCards)));
  });
  return numbers;
}

Field language_field(std::optional<Language>& language) {
  return {"lang", language, types::Choice(kLanguageCodes),
          "The language of the cards (default en); 7C is black in en, else red"};
}

void read_cards(std::string_view field, const TextOrFile& cards, CardReading reading, Context& context,
                const std::function<void(const Card&, std::int64_t)>& use) {
  if (!cards) return;
  reading.warn = context.warnings(field);
  try {
    TextSource source = context.open(cards);
    const std::string name = source.name();
    bool empty_file = source.is_file();
    for_each_card(std::move(source), reading, [&](const Card& card, std::int64_t copies) {
      empty_file = false;
      use(card, copies);
    });
    // A failed export leaves one, which would pass for a fresh shoe.
    if (empty_file) reading.warn(say("{} holds no cards", name));
  } catch (Error& error) {
    Message fault = about(field, error.message());
    // Whoever gave a list saw no columns.
    if (const auto& ends = cards.item_ends; !ends.empty() && fault.place.line == 0 && fault.place.column > 0)
      fault.place = {.item = std::ranges::lower_bound(ends, fault.place.column) - ends.begin() + 1};
    error.restate(std::move(fault));
    throw;
  }
}

void read_each_card(std::string_view field, const TextOrFile& cards, Language language, Context& context,
                    const std::function<void(const Card&)>& use) {
  read_cards(field, cards, {CardUse::other, language}, context,
             [&use](const Card& card, std::int64_t copies) {
               for (; copies > 0; --copies) use(card);
             });
}

}  // namespace refait::requests
