#include "io/report/taille/history_report.hpp"

#include "io/report/taille/coup_report.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

std::string numbered_words(const PlacedCoup& coup, std::optional<Row> row, Language language) {
  std::string words;
  for (const auto& [event, address, in_row] : coup.events) {
    if (in_row != row) continue;
    if (!words.empty()) words += "  ";
    if (address.mark == 0) words += fmt::format("{}:", address.number);
    words += event_words(event, language);
  }
  return words;
}

}  // namespace

Value history_data(const std::vector<PlacedCoup>& coups) {
  Value entries = Value::array();
  for (const PlacedCoup& coup : coups) {
    for (const auto& [event, address, row] : coup.events) {
      entries.push(Value::object({{"at", address.name()},
                                  {"words", event_words(event, kDataLanguage)},
                                  {"coup", coup.number},
                                  {"row", row ? Value(name(*row)) : Value()}}));
    }
  }
  return entries;
}

Value fixed_data(const std::vector<Repaired>& repairs) {
  return Value::array_of(repairs, [](const Repaired& repaired) {
    return Value::object({{"at", repaired.address.name()}, {"was", repaired.was}, {"now", repaired.now}});
  });
}

Text history_text(const std::vector<PlacedCoup>& coups, Language language) {
  Text text;
  if (coups.front().events.empty()) return text.line({"No card has been entered in this taille."});
  for (const PlacedCoup& coup : coups) {
    if (coup.events.empty()) continue;
    const bool current = &coup == &coups.back();
    text.line({"Coup ", coup.number, ": ", current ? "being dealt" : result_words(coup), "."});
    if (const std::string aside = numbered_words(coup, std::nullopt, language); !aside.empty())
      text.row({"aside", "", aside});
    for (const Row row : kRows) {
      if (coup.cards(row).empty()) continue;
      text.row({name(row), row_total_cell(coup, row), numbered_words(coup, row, language)});
    }
  }
  return text.line({"To change card 12, type fix @12 and the right cards, or - for none."});
}

}  // namespace refait
