#include "io/web/bridge/taille_data.hpp"

#include <map>

#include "io/report/taille/coup_report.hpp"
#include "io/report/taille/history_report.hpp"
#include "io/text/separated.hpp"
#include "io/web/bridge/house.hpp"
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

Value event_data(const Event& event, bool in_row) {
  const char* kind = event.card.unseen() ? "burn" : "shown_burn";
  if (in_row) kind = event.card.unseen() ? "missed" : "card";
  if (event.kind == Event::Kind::row_end) kind = "row_end";
  if (event.kind == Event::Kind::coup_start) kind = "coup_start";

  return Value::object({{"kind", kind}, {"card", card_data(event.card)}, {"copies", event.copies}});
}

Value unplaced_data(const Event& event) { return event_data(event, event.kind == Event::Kind::card); }

Value entries_data(const PlacedCoup& coup, std::optional<Row> row) {
  Value entries = Value::array();
  for (const PlacedEvent& placed : coup.events) {
    if (placed.row == row)
      entries.push(event_data(placed.event, row.has_value()).set("at", placed.address.name()));
  }
  return entries;
}

Value cards_left_data(const Shoe& shoe) { return shoe.is_infinite() ? Value() : Value(shoe.size()); }

// The cards gone from the shoe, in an order that does not depend on when they went.
class SeenCards {
 public:
  SeenCards(const Shoe& fresh, Language language) : fresh_(shoe_data_of(fresh)), language_(language) {}

  void add(const Event& event) {
    if (!event.card.unseen()) ++copies_[card_word(event.card, language_)];
  }

  [[nodiscard]] Value position(const Shoe& left, const Coup& rows = {}) const {
    Value data = Value(fresh_).set("lang", name(language_));
    const std::string seen = separated(copies_, " ", [](const auto& one) {
      return one.second == 1 ? one.first : fmt::format("{}*{}", one.first, one.second);
    });
    if (!seen.empty() && !left.is_infinite()) data.set("seen", seen);
    if (left.burn() > 0) data.set("burn", std::to_string(left.burn()));
    for (const Row row : kRows) {
      if (!rows.cards(row).empty()) data.set(name(row), row_words(rows, row, language_));
    }
    return data;
  }

 private:
  Value fresh_;
  Language language_;
  std::map<std::string, int> copies_;
};

Value placed_coup_data(const PlacedCoup& coup, bool current) {
  Value rows = Value::object_of(kRows, [&](Row row) {
    return Value::object({{"total", coup.total(row)}}).set("entries", entries_data(coup, row));
  });
  const char* const ended = coup.complete() ? "complete" : "abandoned";
  return Value::object({{"number", coup.number},
                        {"state", current ? "current" : ended},
                        {"aside", entries_data(coup, std::nullopt)},
                        {"result", coup.result() ? Value(name(*coup.result())) : Value()},
                        {"colour_result", text_or_null(colour_result(coup))},
                        {"call", text_or_null(croupier_call(coup))},
                        {"cards_left_before", cards_left_data(coup.before.shoe)}})
      .set("rows", std::move(rows));
}

// Leaves every card in `seen` but those of the current rows.
Value coups_data(const std::vector<PlacedCoup>& coups, SeenCards& seen) {
  Value list = Value::array();
  for (const PlacedCoup& coup : coups) {
    const bool current = &coup == &coups.back();
    auto placed = coup.events.begin();
    for (; placed != coup.events.end() && !placed->row; ++placed) seen.add(placed->event);
    list.push(placed_coup_data(coup, current).set("before", seen.position(coup.before.shoe)));
    for (; placed != coup.events.end(); ++placed) {
      if (!current || !placed->row) seen.add(placed->event);
    }
  }
  return list;
}

Value keys_data(const Shoe& shoe) {
  Value keys = Value::array();
  for (const Colour colour : {Colour::black, Colour::red}) {
    for (int value = 1; value <= kValues; ++value) {
      const auto blacks = shoe.black_cards(value);
      std::int64_t left = shoe.most_of_colour(value, colour);
      if (blacks) left = colour == Colour::black ? *blacks : shoe.counts()[value - 1] - *blacks;
      keys.push(Value::object({{"value", value},
                               {"colour", colour_data(colour)},

                               {"left", shoe.is_infinite() ? Value() : Value(left)},
                               {"certain", blacks.has_value()}}));
    }
  }
  return keys;
}

}  // namespace

std::string waiting_address(std::size_t index) { return fmt::format("waiting {}", index + 1); }

Value undone_data(const LogEntry& entry) { return entry.event ? unplaced_data(*entry.event) : Value(); }

Value kept_data(const KeptTaille& kept) {
  const Taille& taille = kept.journal().taille();
  const LogStart& start = kept.journal().start();
  const Value summary = Value::object({{"house", house_data(start.fresh, kept.rules())},
                                       {"notation", name(start.language)},
                                       {"coups", taille.coups_dealt()},
                                       {"blank", !kept.can_undo() && !taille.begun()}});
  return Value::object({{"log", kept.log()}, {"summary", summary}});
}

Value taille_data(const KeptTaille& kept, Language language) {
  const Taille& taille = kept.journal().taille();
  Value waiting = Value::array();
  for (const Event& event : kept.waiting())
    waiting.push(unplaced_data(event).set("at", waiting_address(waiting.items().size())));
  SeenCards seen(kept.journal().start().fresh, language);
  Value coups = coups_data(kept.journal().history(), seen);
  const bool has_odds = !taille.rows().has_missed_card() && waiting.items().empty();
  Value data = kept_data(kept);
  data.set("next_row", name(taille.rows().next_row()))
      .set("cards_left", cards_left_data(taille.shoe()))
      .set("burn", taille.shoe().burn())
      .set("keys", keys_data(taille.shoe()))
      .set("position", has_odds ? seen.position(taille.shoe(), taille.rows()) : Value())
      .set("after_refait", taille.after_refait())
      .set("can_undo", kept.can_undo())
      .set("waiting", std::move(waiting))
      .set("coups", std::move(coups));
  return data;
}

}  // namespace refait::web
