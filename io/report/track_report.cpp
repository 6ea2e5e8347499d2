#include "io/notation/plural.hpp"
#include "io/report/coup_report.hpp"
#include "io/report/csv.hpp"
#include "io/report/json.hpp"
#include "io/report/odds_report.hpp"
#include "io/report/prison_report.hpp"
#include "io/report/reports.hpp"
#include "io/report/side_bet_report.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

constexpr int kTrackPlaces = 6;

void add_both_rows(Text& text, const DealtCoup& coup, Language language) {
  for (const Row row : kRows) {
    text.row({name(row), row_total_cell(coup, row), row_words(coup, row, language)});
  }
}

std::string call_of(const DealtCoup& coup) {
  if (!coup.complete()) return fmt::format("unfinished, with {} left over", counted(coup.size(), "card"));
  const auto result = coup.result();
  if (!result) return "the result is unknown, since a card was missed";
  if (result == Outcome::refait) return "refait";
  if (result == Outcome::tie) return "a tie";
  if (colour_result(coup).empty()) return fmt::format("{} wins", name(*result));
  return fmt::format("{} and {} win", name(*result), colour_result(coup));
}

void add_standing(Text& text, const TrackState& state) {
  const Shoe& shoe = state.taille.shoe();
  std::string left = shoe.is_infinite() ? "an infinite shoe" : counted(shoe.size(), "card") + " left";
  if (shoe.burn() > 0) left += fmt::format(", of which {} unseen will not be dealt", shoe.burn());
  text.line({"Taille ", state.taille.number(), ", coup ", state.taille.coups_dealt() + 1, ": ", left});
  if (state.taille.open_coup()) add_both_rows(text, *state.taille.open_coup(), state.language);
  text.blank();
}

void add_track_odds(Text& text, const Analysis& odds) {
  if (odds.outcome[Outcome::void_coup] == 1) {
    text.line({"The cards left cannot finish a coup. Type shuffle to start the next taille."});
    return;
  }
  static_assert(kBets.size() <= kOutcomes.size(), "each bet is shown beside an outcome");
  text.row({"outcome", "chance", "", "bet of 1", "mean gain", "insured"});
  for (std::size_t index = 0; index < kOutcomes.size(); ++index) {
    Cells cells{name(kOutcomes[index]), Cell::decimal(odds.outcome[kOutcomes[index]], kTrackPlaces)};
    if (index < kBets.size()) {
      const Bet& value = odds.bets[kBets[index]];
      cells.insert(cells.end(), {"", name(kBets[index]), Cell::signed_decimal(value.ev, kTrackPlaces),
                                 Cell::signed_decimal(value.insured_ev, kTrackPlaces)});
    }
    text.row(std::move(cells));
  }
  if (!odds.side_bets.empty()) text.blank().append(side_bets_text(odds.side_bets, kTrackPlaces));
  const mpq_class gain = insurance_gain(odds.bets);
  text.line({gain > 0 ? "Insurance pays: " : "Insurance does not pay: ",
             Cell::signed_decimal(gain, kTrackPlaces), " on a stake of 1."});
}

void add_shoe_table(Text& text, const Shoe& shoe) {
  Cells values{"value"};
  Cells counts{shoe.is_infinite() ? "in each pack" : "not yet seen"};
  Cells blacks{"black share"};
  for (int value = 1; value <= kValues; ++value) {
    const std::int64_t count = shoe.counts()[value - 1];
    values.emplace_back(Card::bare(value).name());
    counts.emplace_back(count);
    blacks.push_back(count > 0 ? Cell::percent(shoe.black_chance(value), 1) : "");
  }
  text.row(values).row(counts).row(blacks);
}

Text track_help(Language language) {
  const auto word = [language](int rank, Suit suit) { return card_word(Card::suited(rank, suit), language); };
  Text text;
  text.row({word(Card::kKing, Suit::hearts) + ' ' + word(10, Suit::spades) + " 7r 2",
            "cards as they are dealt, one or several to a line; the suit or colour is optional"});
  text.row({"?", "a card missed; inside a coup, type / when its row ends"});
  text.row({"/", "the row has ended: optional, but checked"});
  text.row({"burn N", "N cards gone unseen, outside the rows"});
  text.row({"undo", "take back the last line"});
  text.row({"shuffle", "start a new taille"});
  text.row({"shoe", "show the cards left, by value"});
  text.row({"quit", "leave, as Ctrl-D does; an empty line shows the odds again"});
  return text;
}

Value standing_data(const TrackAnswer& answer, const Taille& taille) {
  const Shoe& shoe = taille.shoe();
  return Value::object({
      {"line", answer.line},
      {"error", answer.error},
      {"taille", taille.number()},
      {"coups_dealt", taille.coups_dealt()},
      {"cards_left", shoe.is_infinite() ? Value() : Value(shoe.size())},
  });
}

// The fields of `odds`, for a coup that has none.
Value unknown_odds_data(const Taille& taille) {
  Value data = Value::object({{"shoe", shoe_data(taille.shoe())}, {"rows", rows_data(taille.rows())}});
  for (const char* field : {"outcome", "bets", "insurance", "stats", "side_bets"}) data.set(field, {});
  return data;
}

Text track_text(const TrackAnswer& answer, const TrackState& state) {
  Text text;
  if (answer.error) return text;
  if (answer.request == TrackAnswer::Request::help) return track_help(state.language).blank();
  if (answer.undone) text.line({"Undone: ", *answer.undone});
  if (answer.burned_unseen) {
    text.line(
        {"A ? between coups counts as burned. If it began the coup, undo and type it after the next card."});
  }
  for (const DealtCoup& coup : answer.coups) {
    text.line({"Coup ", coup.number, ": ", call_of(coup), "."});
    add_both_rows(text, coup, state.language);
    text.blank();
  }
  if (state.prison) text.append(prison_text(*state.prison, kTrackPlaces)).blank();
  add_standing(text, state);
  if (answer.request == TrackAnswer::Request::shoe) {
    add_shoe_table(text, state.taille.shoe());
  } else if (state.odds) {
    add_track_odds(text, *state.odds);
  } else {
    text.line(
        {"A missed card leaves this coup's rows unknown, so it has no odds. Type / when that row ends."});
  }
  return text.blank();
}

Value track_data(const TrackAnswer& answer, const TrackState& state) {
  Value data = standing_data(answer, state.taille);
  Value completed = Value::array();
  for (const DealtCoup& coup : answer.coups) {
    if (coup.complete()) completed.push(dealt_coup_data(coup));
  }
  data.set("completed", completed);
  const Value odds = state.odds ? odds_data(state.taille.position(), *state.odds, state.rules)
                                : unknown_odds_data(state.taille);
  for (std::size_t field = 0; field < odds.names().size(); ++field) {
    data.set(odds.names()[field], odds.items()[field]);
  }
  return data.set("prison", state.prison ? prison_data(*state.prison, state.rules) : Value());
}

// The same fields on every line, for CSV.
Value track_record(const TrackAnswer& answer, const TrackState& state) {
  const auto& coups = answer.coups;
  const auto result = coups.empty() ? std::nullopt : coups.back().result();
  const auto& odds = state.odds;
  Value outcomes = Value::object();
  for (const Outcome outcome : kOutcomes) {
    outcomes.set(name(outcome), odds ? Value(odds->outcome[outcome]) : Value::no_quantity());
  }
  Value bets = Value::object();
  for (const BetKind bet : kBets) {
    bets.set(
        name(bet),
        Value::object({{"ev", odds ? Value(odds->bets[bet].ev) : Value::no_quantity()},
                       {"insured_ev", odds ? Value(odds->bets[bet].insured_ev) : Value::no_quantity()}}));
  }
  Value rows = Value::object();
  for (const Row row : kRows) {
    rows.set(name(row), Value::object({{"cards", row_words(state.taille.rows(), row, kDataLanguage)},
                                       {"total", state.taille.rows().total(row)}}));
  }
  const Offer offer(state.rules);
  const Value side_bets = side_bets_data(offer.side_bets, [&](const SidePayout&, std::size_t index) {
    return Value::object({{"ev", odds ? Value(odds->side_bets[index].ev) : Value::no_quantity()}});
  });
  return standing_data(answer, state.taille)
      .set("result", result ? Value(name(*result)) : Value())
      .set("rows", rows)
      .set("outcome", outcomes)
      .set("bets", bets)
      .set("side_bets", side_bets)
      .set("prison", Value::object({{"bets", prison_bets_data(state.prison)}}));
}

}  // namespace

Report track_report(const TrackAnswer& answer, const TrackState& state) {
  return {track_data(answer, state), track_text(answer, state)};
}

std::string track_lines(const TrackAnswer& answer, const TrackState& state, const Style& style, bool first) {
  if (style.format == Format::text) return track_text(answer, state).render(style);
  if (style.format == Format::json) return json_line(track_data(answer, state), style);
  const Value record = track_record(answer, state);
  return (first ? csv_header(record, style) : "") + csv_row(record, style);
}

}  // namespace refait
