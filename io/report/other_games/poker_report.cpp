#include <algorithm>
#include <string>

#include "io/report/reports.hpp"
#include "io/text/plural.hpp"
#include "state/combinatorics.hpp"

namespace refait {
namespace {

constexpr std::size_t kPokerCardsPerLine = 22;

std::string category_words(poker::Category category) {
  std::string words(poker::name(category));
  std::ranges::replace(words, '_', ' ');
  return words;
}

// Shows the cards, and returns them as data.
Value list_poker_cards(Text& text, const char* title, const std::vector<Card>& cards, Language language) {
  for (std::size_t first = 0; first < cards.size(); first += kPokerCardsPerLine) {
    std::string line = first == 0 ? title : "     ";
    for (std::size_t i = first; i < std::min(first + kPokerCardsPerLine, cards.size()); ++i) {
      line.append(" ").append(card_word(cards[i], language));
    }
    text.line({line});
  }
  return Value::array_of(cards, &Card::name);
}

// A complete hand has nothing left to chance, so its text names the category and shows no table.
void add_poker_categories(Report& report, const poker::HandCounts& counts, bool complete) {
  Text table;
  table.line({"Equally likely hands: ", counts.total()}).blank();
  table.row({"Category", "Hands", "Chance", "Of all hands", "This or better"});
  Value hands = Value::object();
  Value exactly = Value::object();
  Value at_least = Value::object();
  for (int index = 0; index < poker::kCategories; ++index) {
    const auto category = static_cast<poker::Category>(index);
    const mpq_class chance = ratio(big(counts.exactly(category)), big(counts.total()));
    const mpq_class or_better = ratio(big(counts.at_least(category)), big(counts.total()));
    hands.set(poker::name(category), std::to_string(counts.exactly(category)));
    exactly.set(poker::name(category), chance);
    at_least.set(poker::name(category), or_better);
    table.row({category_words(category), counts.exactly(category), Cell::decimal(chance),
               Cell::percent(chance), Cell::decimal(or_better)});
    if (complete && chance == 1) report.text.line({"The hand is complete: ", category_words(category), "."});
  }
  if (!complete) report.text.append(table);
  report.data.set("total", std::to_string(counts.total())).set("counts", hands);
  report.data.set("probability", exactly).set("at_least", at_least);
}

void add_pairs_beaten(Report& report, const poker::HandCounts& counts, int ranks, bool complete,
                      Language language) {
  Text table;
  table.blank().row({"Beats any pair of", "Hands", "Chance", "Of all hands"});
  Value chances = Value::object();
  for (int rank = 0; rank < ranks; ++rank) {
    const mpq_class chance = ratio(big(counts.above_pair(rank)), big(counts.total()));
    chances.set(poker::card_of_rank(rank).name(), chance);
    table.row({card_word(poker::card_of_rank(rank), language), counts.above_pair(rank), Cell::decimal(chance),
               Cell::percent(chance)});
  }
  if (!complete) report.text.append(table);
  report.data.set("beats_pair", chances);
}

void add_showdown(Report& report, int opponents, const poker::Showdown& showdown) {
  report.data.set("showdown", Value::object({{"opponents", opponents},
                                             {"win", showdown.win},
                                             {"tie", showdown.tie},
                                             {"lose", showdown.lose},
                                             {"independence_shortcut", showdown.shortcut}}));
  Text& text = report.text.blank();
  text.row({"Against " + counted(opponents, "opponent"), "Chance", "Of all deals"});
  text.row(chance_row("wins alone", showdown.win));
  text.row(chance_row("ties for the best hand", showdown.tie));
  text.row(chance_row("loses", showdown.lose));
  text.row(chance_row("wins, if hands were independent", showdown.shortcut));
}

}  // namespace

Report poker_report(const poker::Game& game, const poker::GameOdds& odds, Language language) {
  const poker::Deck& deck = game.deck;
  const std::string lowest = card_word(poker::card_of_rank(deck.ranks() - 1), language);
  Report report{Value::object({{"cards", game.cards}, {"ranks", deck.ranks()}, {"wheel", deck.wheel()}})};
  report.text.line({game.cards == poker::kHandSize ? "Five cards" : "The best five of seven cards",
                    " from a deck of ", deck.ranks() * poker::kSuits, ", ace down to ", lowest, ". ",
                    deck.wheel() ? "In a straight the ace is high or low." : "The ace is only high."});
  report.data.set("held", list_poker_cards(report.text, "Held:", game.held, language));
  report.data.set("dead", list_poker_cards(report.text, "Dead:", game.dead, language));
  const bool complete = deck.held_cards() == game.cards;
  add_poker_categories(report, odds.counts, complete);
  if (game.cards == poker::kHandSize) add_pairs_beaten(report, odds.counts, deck.ranks(), complete, language);
  if (odds.showdown) add_showdown(report, game.opponents, *odds.showdown);
  return report;
}

}  // namespace refait
