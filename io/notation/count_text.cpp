#include "io/notation/count_text.hpp"

#include <algorithm>
#include <utility>

#include "io/notation/card_words.hpp"
#include "io/notation/house_settings.hpp"
#include "io/text/field_types.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

// In text they stand between semicolons, so that decimal commas can be used; or else between commas; or else
// between blanks. An item with the mark in it is a pair.
Given::List list_items(const Given& given, char32_t mark) {
  if (given.as<std::string>() == nullptr) return given.items("text or a list");
  std::u32string list(trim_blanks(decode_bytes(*given.as<std::string>())));
  std::ranges::replace_if(list, is_blank, U' ');
  const char32_t separator = list.find(U';') != list.npos ? U';' : list.find(U',') != list.npos ? U',' : U' ';
  if (!list.ends_with(separator)) list += separator;
  Given::List items;
  for (std::u32string_view rest = list; !rest.empty();) {
    const std::u32string_view item = take_until(rest, separator);
    if (separator == U' ' && item.empty() && !items.empty()) continue;
    const std::size_t split = item.find(mark);
    const std::u32string_view value = trim_blanks(item.substr(split + 1));
    if (value.find(U' ') != value.npos) {
      refuse_at(
          {.item = std::ssize(items) + 1},
          say("{} is not one number; put commas or semicolons between all the items", quote_token(value)));
    }
    const std::string name = split == item.npos ? "" : to_utf8(trim_blanks(item.substr(0, split)));
    items.push_back(name.empty() ? Given{to_utf8(value)} : Given{Given::List{{name}, {to_utf8(value)}}});
  }
  return items;
}

Given::List pair_of(const Given& item, const char* otherwise) {
  Given::List pair = item.is_list() ? item.items("a pair") : Given::List();
  if (pair.size() != 2) throw InputError(otherwise);
  return pair;
}

Tags named_tags(const Given::List& items) {
  constexpr const char* kHowToName =
      "name a value, with b or r for a colour, as in A=-1 or 10r=2; 10 stands for the court cards too";
  Tags tags;
  std::array<std::array<bool, kValues>, 2> given{};
  for_each_item(items, [&](const Given& item) {
    const Given::List pair = pair_of(item, kHowToName);
    const auto cards = cards_or_nothing(decode_bytes(pair[0].text("a card")), Language::english);
    const Card card = cards.size() == 1 && cards[0].copies == 1 ? cards[0].card : Card{};
    if (card.unseen() || card.suit != Suit::unknown || (card.rank >= Card::kJack && card.rank <= Card::kKing))
      throw InputError(kHowToName);
    for (const bool black : {true, false}) {
      if (card.colour == (black ? Colour::red : Colour::black)) continue;
      if (std::exchange(given.at(black ? 0 : 1).at(card.value() - 1), true))
        throw InputError("these cards have a tag already");
      (black ? tags.black : tags.red).at(card.value() - 1) = types::signed_amount(pair[1]);
    }
  });
  return tags;
}

}  // namespace

std::optional<Tags> read_tags(const Given& given) {
  if (trim_blanks(decode_bytes(folded_word(given))) == U"removal") return std::nullopt;
  const Given::List items = list_items(given, U'=');
  if (std::ranges::any_of(items, &Given::is_list)) return named_tags(items);
  if (items.size() != kValues && items.size() != 2 * kValues) {
    throw InputError(
        say("give ten tags, ace first; or ten for the black cards and ten for the red; or 'removal' "
            "to derive them; but this is a list of {}",
            items.size()));
  }
  std::vector<mpq_class> numbers;
  for_each_item(items, [&](const Given& item) { numbers.push_back(types::signed_amount(item)); });
  Tags tags;
  std::copy_n(numbers.begin(), kValues, tags.black.begin());
  std::copy_n(numbers.end() - kValues, kValues, tags.red.begin());
  return tags;
}

std::vector<PointCount::Step> read_ramp(const Given& given) {
  std::vector<PointCount::Step> ramp;
  for_each_item(list_items(given, U':'), [&](const Given& item) {
    const Given::List pair =
        pair_of(item,
                "write a true count and the stake from it on, as in 2:1,4:5, or any:1 for a stake at any "
                "count; with decimal commas, end each step with a semicolon");
    ramp.push_back(
        {folded_word(pair[0]) == "any" ? std::nullopt : std::optional(types::signed_amount(pair[0])),
         types::signed_amount(pair[1])});
  });
  if (ramp.empty()) throw InputError("the list is empty");
  return ramp;
}

}  // namespace refait
