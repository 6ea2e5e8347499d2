// Side bets, variances and lengths against plain play, at every point of a coup.
#include "solver/counting/removal.hpp"
#include "tests/support/plain_play.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

using testing::PlainRows;

// It follows no pattern, so every cell counts.
mpq_class odd_gain(int noir, int rouge) { return ratio((noir * 7 + rouge * rouge) % 11 - 2, 2); }

Rules rules_with_side_bets() {
  Rules rules{
      .any_tie_pays = mpq_class(15, 2), .any_tie_from = 32, .named_tie_pays = 39, .side_bets = {{"odd", {}}}};
  for (int cell = 0; cell < 100; ++cell)
    rules.side_bets[0].gains[cell / 10][cell % 10] = odd_gain(31 + cell / 10, 31 + cell % 10);
  return rules;
}

// The four bets, and then the side bets of those rules.
mpq_class plain_gain(int bet, const PlainRows& rows) {
  const auto [noir, rouge] = rows.totals;
  if (bet < 4)
    return noir != rouge ? mpq_class(rows.wins(bet) ? 1 : -1) : mpq_class(noir == 31 ? mpq_class(-1, 2) : 0);
  if (bet == 4) return noir == rouge && noir > 31 ? mpq_class(15, 2) : -1;
  if (bet < 15) return noir == rouge && noir == 26 + bet ? 39 : -1;
  return odd_gain(noir, rouge);
}

void check_analysis(const Odds& odds, const std::map<PlainRows, mpq_class>& endings) {
  Lengths lengths;
  mpq_class decided;
  for (const auto& [rows, chance] : endings) {
    lengths.noir[rows.cards[0]] += chance;
    lengths.rouge[rows.cards[1]] += chance;
    lengths.coup[rows.cards[0] + rows.cards[1]] += chance;
    if (rows.totals[0] != rows.totals[1] || rows.totals[0] == 31) decided += chance;
  }
  CHECK(odds.lengths.value().noir == lengths.noir);
  CHECK(odds.lengths.value().rouge == lengths.rouge);
  CHECK(odds.lengths.value().coup == lengths.coup);
  REQUIRE(odds.side_bets.size() == 12);
  for (int bet = 0; bet < 16; ++bet) {
    CAPTURE(bet);
    mpq_class mean;
    mpq_class square;
    mpq_class wins;
    for (const auto& [rows, chance] : endings) {
      const mpq_class gain = plain_gain(bet, rows);
      mean += chance * gain;
      square += chance * gain * gain;
      if (gain > 0) wins += chance;
    }
    const mpq_class variance = square - mean * mean;
    if (bet < 4) {
      CHECK(odds.bets[kBets.at(bet)].ev == mean);
      CHECK(odds.variance[kBets.at(bet)] == variance);
      CHECK(odds.ev_per_decided_coup[kBets.at(bet)] ==
            (decided == 0 ? std::nullopt : std::optional<mpq_class>(mean / decided)));
    } else {
      const SideBetOdds& side = odds.side_bets[bet - 4];
      CHECK((side.ev == mean && side.variance == variance && side.wins == wins));
    }
  }
}

TEST_CASE("every figure equals plain play with colours, from before a coup to its end") {
  std::mt19937 random(31);
  int void_possible = 0;
  for (int round = 0; round < 40 * testing::test_multiplier(); ++round) {
    CAPTURE(round);
    testing::ColouredCounts cards = testing::seeded_cards(random, 9 + round % 7, 6);
    const int burn = static_cast<int>(random() % 3);
    GamePosition position{testing::shoe_of(cards, burn)};
    PlainRows rows;
    for (int dealt = round % 11; dealt > 0 && !rows.finished() && testing::cards_in(cards) > burn;) {
      const int kind = static_cast<int>(random() % 20);
      if (cards.at(kind) == 0) continue;
      --cards.at(kind);
      --dealt;
      rows = rows.with(kind);
      position.deal(testing::card_of_kind(kind));
    }
    const Engine engine = round % 2 == 0 ? Engine::recursion : Engine::polynomial;
    const Odds odds = solve_odds(position, rules_with_side_bets(), {engine}, {.lengths = true});
    CHECK_FALSE(odds.joint);
    check_analysis(odds, testing::plain_endings(cards, burn, rows));
    if (odds.outcome.void_coup > 0) ++void_possible;
  }
  CHECK(void_possible > 5);
}

TEST_CASE("lengths reach 31 cards a row, and add up to the chance of finishing in any shoe") {
  const Lengths aces = solve_odds({Shoe::of_counts({70})}, {}, {}, {.lengths = true}).lengths.value();
  CHECK(aces.coup == std::map<int, mpq_class>{{62, 1}});
  Shoe shoe = Shoe::of_packs(6);
  shoe.add_burn(300);
  const Odds odds = solve_odds({shoe}, {}, {}, {.lengths = true});
  mpq_class finishing;
  for (const auto& [cards, chance] : odds.lengths.value().coup) finishing += chance;
  CHECK(finishing == 1 - odds.outcome.void_coup);
  CHECK(odds.lengths->noir == odds.lengths->rouge);
}

TEST_CASE("a side bet's effect of removal is the difference between two positions") {
  std::mt19937 random(40);
  const GamePosition position{testing::shoe_of(testing::seeded_cards(random, 16, 6), 1)};
  const Rules rules = rules_with_side_bets();
  const Removal removal = solve_removal(position, rules);
  REQUIRE(removal.effects.size() > 4);
  for (const Removal::Effect& effect : removal.effects) {
    GamePosition poorer = position;
    poorer.shoe.take(card_of(effect));
    const Odds after = solve_odds(poorer, rules);
    for (std::size_t bet = 0; bet < after.side_bets.size(); ++bet)
      CHECK(effect.side_bets.at(bet) == after.side_bets[bet].ev - removal.side_bets_before.at(bet).ev);
  }
}

TEST_CASE("a coup can be finished exactly where it is not certain to be void") {
  std::mt19937 random(62);
  std::set<bool> seen;
  for (int round = 0; round < 150; ++round) {
    const Shoe shoe = testing::shoe_of(testing::seeded_cards(random, 8 + round % 5, 6), round % 3);
    const bool possible = solve_odds({shoe}).outcome.void_coup < 1;
    CHECK(can_finish_coup(shoe.counts(), shoe.burn()) == possible);
    if (most_points(shoe.counts(), shoe.burn()) >= kFewestCoupPoints) seen.insert(possible);
  }
  CHECK(seen.size() == 2);
}

TEST_CASE("bad side bets are refused") {
  const auto refused = [](const Rules& rules, const char* words) {
    CHECK_THROWS_WITH_AS(Offer{rules}, doctest::Contains(words), InputError);
  };
  refused({.any_tie_pays = -1}, "less than 0");
  refused({.any_tie_from = 30}, "31 to 40");
  refused({.named_tie_pays = 10'001}, "at most 10000");
  refused({.named_tie_pays = mpq_class(1, 0)}, "denominator");
  refused({.side_bets = {{"a", {}}, {"a", {}}}}, "two side bets");
  refused({.side_bets = {{"couleur", {}}}}, "built in");
  refused({.side_bets = {{"a.b", {}}}}, "no dot");
  refused({.side_bets = {{"a", {{{-2}}}}}}, "more than its stake");
}

}  // namespace
}  // namespace refait
