#include "io/web/bridge/taille_data.hpp"

#include <map>

#include "io/report/taille/coup_report.hpp"
#include "io/report/taille/history_report.hpp"
#include "state/format.hpp"

namespace refait::web {
namespace {

Value text_or_null(std::string_view text) { return text.empty() ? Value() : Value(text); }

Value colour_data(Colour colour) {
  return text_or_null(std::array{"", "black", "red"}.at(static_cast<std::size_t>(colour)));
}

Value card_data(const Card& card) {
  if (card.unseen()) return {};
  constexpr std::array kSuits{"", "spades", "hearts", "diamonds", "clubs"};
  return Value::object({{"rank", card.rank},
                        {"colour", colour_data(card.colour)},
                        {"suit", text_or_null(kSuits.at(static_cast<std::size_t>(card.suit)))}});
}

const char* entry_kind(const PlacedEvent& placed) {
  if (placed.event.kind == Event::Kind::row_end) return "row_end";
  if (placed.event.kind == Event::Kind::coup_start) return "coup_start";
  if (placed.row) return placed.event.card.unseen() ? "missed" : "card";
  return placed.event.card.unseen() ? "burn" : "shown_burn";
}

Value entries_data(const PlacedCoup& coup, std::optional<Row> row, Language language) {
  Value entries = Value::array();
  for (const PlacedEvent& placed : coup.events) {
    if (placed.row != row) continue;
    entries.push(Value::object({{"kind", entry_kind(placed)},
                                {"at", placed.address.name()},
                                {"number", placed.address.mark == 0 ? Value(placed.address.number) : Value()},
                                {"word", event_words(placed.event, language)},
                                {"card", card_data(placed.event.card)},
                                {"copies", placed.event.copies}}));
  }
  return entries;
}

Value cards_left_data(const Shoe& shoe) { return shoe.is_infinite() ? Value() : Value(shoe.size()); }

std::string packs_word(const Shoe& fresh) {
  if (fresh.is_infinite()) return "inf";
  return fresh.packs() ? std::to_string(*fresh.packs()) : "";
}

// The cards gone from the shoe, in an order that does not depend on when they went.
class SeenCards {
 public:
  explicit SeenCards(const Shoe& fresh) : fresh_(fresh) {}

  void add(const Event& event) {
    if (!event.card.unseen()) ++copies_[event.card.name()];
  }

  [[nodiscard]] Value position(const Shoe& left, const Coup& rows = {}) const {
    const bool whole =
        fresh_.is_infinite() || (fresh_.packs() && fresh_.counts() == counts_of_packs(*fresh_.packs()));
    Value data = whole ? Value::object({{"packs", packs_word(fresh_)}})
                       : Value::object({{"start", first_line_of_log(fresh_, kDataLanguage)}});
    std::string seen;
    for (const auto& [card, copies] : copies_)
      seen +=
          fmt::format("{}{}{}", seen.empty() ? "" : " ", card, copies == 1 ? "" : fmt::format("*{}", copies));
    if (!seen.empty() && !left.is_infinite()) data.set("seen", seen);
    if (left.burn() > 0) data.set("burn", std::to_string(left.burn()));
    for (const Row row : kRows) {
      if (!rows.cards(row).empty()) data.set(name(row), row_words(rows, row, kDataLanguage));
    }
    return data;
  }

 private:
  const Shoe& fresh_;
  std::map<std::string, int> copies_;
};

Value placed_coup_data(const PlacedCoup& coup, bool current, Language language) {
  Value rows = Value::object();
  for (const Row row : kRows)
    rows.set(name(row),
             Value::object({{"total", coup.total(row)}}).set("entries", entries_data(coup, row, language)));
  const char* const ended = coup.complete() ? "complete" : "abandoned";
  return Value::object({{"number", coup.number},
                        {"state", current ? "current" : ended},
                        {"aside", entries_data(coup, std::nullopt, language)},
                        {"result", coup.result() ? Value(name(*coup.result())) : Value()},
                        {"colour_result", text_or_null(colour_result(coup))},
                        {"call", text_or_null(croupier_call(coup))},
                        {"cards_left_before", cards_left_data(coup.before.shoe)}})
      .set("rows", std::move(rows));
}

// Leaves every card in `seen` but those of the current rows.
Value coups_data(const std::vector<PlacedCoup>& coups, SeenCards& seen, Language language) {
  Value list = Value::array();
  for (const PlacedCoup& coup : coups) {
    const bool current = &coup == &coups.back();
    auto placed = coup.events.begin();
    for (; placed != coup.events.end() && !placed->row; ++placed) seen.add(placed->event);
    list.push(placed_coup_data(coup, current, language).set("before", seen.position(coup.before.shoe)));
    for (; placed != coup.events.end(); ++placed) {
      if (!current || !placed->row) seen.add(placed->event);
    }
  }
  return list;
}

Value keys_data(const Shoe& shoe, Language language) {
  Value keys = Value::array();
  for (const Colour colour : {Colour::black, Colour::red}) {
    for (int value = 1; value <= kValues; ++value) {
      const auto blacks = shoe.black_cards(value);
      std::int64_t left = shoe.most_of_colour(value, colour);
      if (blacks) left = colour == Colour::black ? *blacks : shoe.counts()[value - 1] - *blacks;
      keys.push(Value::object({{"value", value},
                               {"colour", colour_data(colour)},
                               {"word", card_word(Card::coloured(value, colour), language)},
                               {"left", shoe.is_infinite() ? Value() : Value(left)},
                               {"certain", blacks.has_value()}}));
    }
  }
  return keys;
}

}  // namespace

Value taille_data(const Journal& journal, const TrackAnswer& answer, const std::vector<Setting>& rules) {
  const Taille& taille = journal.taille();
  const LogStart& start = journal.start();
  Value named_rules = Value::object();
  for (const Setting& setting : rules) named_rules.set(setting.key, setting.value.text("a rule"));
  SeenCards seen(start.fresh);
  Value coups = coups_data(journal.history(), seen, start.language);
  return Value::object(
             {{"setup", Value::object({{"packs", packs_word(start.fresh)},
                                       {"burn", std::to_string(start.fresh.burn())},
                                       {"lang", name(start.language)}})},
              {"rules", named_rules},
              {"taille", taille.number()},
              {"next_row", name(taille.rows().next_row())},
              {"cards_left", cards_left_data(taille.shoe())},
              {"burn", taille.shoe().burn()},
              {"keys", keys_data(taille.shoe(), start.language)},
              {"position",
               taille.rows().has_missed_card() ? Value() : seen.position(taille.shoe(), taille.rows())},
              {"after_refait", taille.after_refait()},
              {"can_undo", journal.can_undo()},
              {"undone", Value::array_of(answer.undone)},
              {"fixed", fixed_data(answer.fixed)},
              {"burned_unseen", answer.burned_unseen}})
      .set("coups", std::move(coups));
}

}  // namespace refait::web
