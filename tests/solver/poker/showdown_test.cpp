#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "solver/poker/showdown.hpp"
#include "state/combinatorics.hpp"
#include "state/error.hpp"
#include "tests/solver/poker/plain_poker.hpp"
#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

using HandMasks = std::vector<std::uint64_t>;

// The hands of unseen cards whose score is at least `least`.
HandMasks hands_scoring(const PlainDeal& deal, long least) {
  HandMasks hands;
  for_each_choice(deal.unseen(), 5, [&](const PlainCards& five) {
    if (deal.score(five) < least) return;
    std::uint64_t& mask = hands.emplace_back();
    for (const PlainCard& card : five) mask |= std::uint64_t{1} << (4 * card.height + card.suit);
  });
  return hands;
}

// sets[j] counts the sets of j of these hands that share no card.
void count_disjoint_hands(const HandMasks& hands, std::size_t chosen, std::vector<long>& sets) {
  sets[chosen + 1] += std::ssize(hands);
  for (std::size_t first = 0; chosen + 2 < sets.size() && first < hands.size(); ++first) {
    HandMasks apart;
    for (std::size_t other = first + 1; other < hands.size(); ++other) {
      if ((hands[other] & hands[first]) == 0) apart.push_back(hands[other]);
    }
    count_disjoint_hands(apart, chosen + 1, sets);
  }
}

// The chance that no opponent scores `least`, by inclusion and exclusion over those who do.
mpq_class chance_none_scores(const PlainDeal& deal, long least, int opponents) {
  std::vector<long> sets(opponents + 1);
  count_disjoint_hands(hands_scoring(deal, least), 0, sets);
  mpq_class chance = 1;
  mpq_class weight = 1;
  for (int j = 1; j <= opponents; ++j) {
    weight *= ratio(j - 1 - opponents, binomial(std::ssize(deal.unseen()) - 5 * (j - 1), 5));
    chance += weight * sets[j];
  }
  return chance;
}

poker::Showdown checked_showdown(const PlainDeal& deal, int opponents) {
  poker::Showdown showdown = poker::solve_showdown(deal.deck(), opponents);
  const long score = deal.score(deal.held);
  CHECK(showdown.win == chance_none_scores(deal, score, opponents));
  CHECK(showdown.lose == 1 - chance_none_scores(deal, score + 1, opponents));
  CHECK(showdown.win + showdown.tie + showdown.lose == 1);
  CHECK(showdown.shortcut == power(chance_none_scores(deal, score, 1), opponents));
  return showdown;
}

TEST_CASE("a showdown matches a listing, on seeded hands and dead cards") {
  constexpr std::array kUnseen{0, 18, 12, 15};
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const int opponents = seed < 4 ? 3 : 1 + static_cast<int>(seed / 2 % 2);
    checked_showdown(seeded_poker_deal(seed, 5, kUnseen[opponents], seed % 2 == 0), opponents);
  }
}

TEST_CASE("a showdown matches a listing, for four and five opponents") {
  checked_showdown({8, true, plain_cards("Ks Kh Kd Qc Qs")}, 5);
  checked_showdown({9, false, plain_cards("7s 7h 7d 7c As"), plain_cards("Kd")}, 4);
  CHECK(checked_showdown({8, true, plain_cards("As 7s 8s 9s Ts")}, 5).tie > 0);
}

TEST_CASE("the wheel is the lowest straight, and suits break no tie") {
  CHECK(checked_showdown({8, true, plain_cards("Ah 7s 8s 9s Ts")}, 1).tie > 0);
  CHECK(checked_showdown({8, false, plain_cards("Qh Ts 9s 8s 7s")}, 1).win == 0);
  CHECK(checked_showdown({8, false, plain_cards("As Ks Qs Js Ts")}, 3).lose == 0);
}

TEST_CASE("a showdown reports its progress and can be cancelled") {
  const poker::Deck deck = PlainDeal{8, true, plain_cards("Ks Kh 9d 8c 7s")}.deck();
  std::vector<double> shares;
  poker::solve_showdown(deck, 2, [&shares](double share) { shares.push_back(share); });
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() == 1);
  CHECK_THROWS_AS(poker::solve_showdown(deck, 2, [](double) { throw Cancelled(); }), Cancelled);
}

// The suits of three other cards beside K♠ K♥, up to exchanging ♠ with ♥ and ♦ with ♣, and how many each
// stands for.
std::map<std::array<int, 3>, int> kicker_suit_classes() {
  std::map<std::array<int, 3>, int> classes;
  for (int code = 0; code < 64; ++code) {
    std::array<int, 3> suits{code % 4, code / 4 % 4, code / 16};
    std::array<int, 2> flip{-1, -1};
    for (int& suit : suits) {
      if (flip[suit / 2] < 0) flip[suit / 2] = suit % 2;
      suit ^= flip[suit / 2];
    }
    ++classes[suits];
  }
  return classes;
}

TEST_CASE("a random pair of kings from 32 cards beats three opponents as the reference says") {
  std::array<mpq_class, 3> sums;
  int hands = 0;
  for_each_choice(plain_cards("As Qs Js Ts 9s 8s 7s"), 3, [&](const PlainCards& kickers) {
    for (const auto& [suits, copies] : kicker_suit_classes()) {
      PlainDeal deal{8, false, plain_cards("Ks Kh")};
      poker::Hand hand{{0, 2}, poker::kAllSuits};
      for (int i = 0; i < 3; ++i) {
        deal.held.push_back({kickers[i].height, suits[i]});
        ++hand.copies[14 - kickers[i].height];
      }
      const poker::Deck deck = deal.deck();
      const poker::HandFamily weaker = poker::hands_below(deck, poker::strength(hand, deck));
      for (int i = 0; i < 3; ++i) sums[i] += copies * poker::chance_all_within(weaker, i + 1);
      hands += copies;
    }
  });
  const auto cases = nlohmann::json::parse(std::ifstream(source_path("data/reference/classics.json")));
  const auto kings = std::find_if(cases.begin(), cases.end(), [](const nlohmann::json& entry) {
    return entry["parameters"].value("hand", "") == "a random hand of exactly one pair of kings";
  });
  REQUIRE(kings != cases.end());
  const auto expected = [&kings](const char* field) {
    return fraction((*kings)["exact"][field].get<std::string>());
  };
  CHECK(sums[0] == hands * expected("one"));
  CHECK(sums[1] == hands * expected("two"));
  CHECK(sums[2] == hands * expected("three"));
  CHECK(power(mpq_class(sums[0] / hands), 3) == expected("independence_shortcut"));
}

TEST_SUITE("slow") {
  TEST_CASE("a showdown from 52 cards matches a listing") {
    checked_showdown({13, true, plain_cards("Js Jh Jd Jc 5s")}, 4);
    checked_showdown({13, true, plain_cards("Ah 2s 3s 4s 5s")}, 2);
  }
}

}  // namespace
}  // namespace refait::testing
