// Each unseen card in turn goes to one opponent or to nobody, while every opponent follows the automaton of
// the hands that lose. Opponents are interchangeable, so a deal in progress is a multiset of its states.
#include "solver/poker/opponents.hpp"

#include <array>
#include <utility>
#include <vector>

#include "state/combinatorics.hpp"

namespace refait::poker {
namespace {

// Five whole or partial hands can be dealt from 47 cards in fewer than 2^100 ways.
using DealCount = unsigned __int128;

// The state of each opponent.
using Seats = std::array<int, kMaxOpponents>;

// A count for every multiset of states. Sorted as s_0 ≤ s_1 ≤ …, one is at place Σ C(s_i + i, i + 1).
class Deals {
 public:
  Deals(std::size_t states, int opponents) : opponents_(opponents), places_(states) {
    for (std::size_t state = 0; state < states; ++state) {
      for (int i = 0; i < opponents; ++i) places_[state][i] = binomial(state + i, i + 1).get_ui();
    }
    ways_.resize(binomial(states + opponents - 1, opponents).get_ui());
  }

  DealCount& operator[](Seats seats) {
    for (int i = 1; i < opponents_; ++i) {
      for (int j = i; j > 0 && seats[j - 1] > seats[j]; --j) std::swap(seats[j - 1], seats[j]);
    }
    std::size_t place = 0;
    for (int i = 0; i < opponents_; ++i) place += places_[seats[i]][i];
    return ways_[place];
  }

  template <class Visit>
  void for_each(Visit visit) const {
    Seats seats{};
    for (const DealCount ways : ways_) {
      if (ways != 0) visit(seats, ways);
      int i = 0;
      for (; i + 1 < opponents_ && seats[i] == seats[i + 1]; ++i) seats[i] = 0;
      ++seats[i];
    }
  }

 private:
  int opponents_;
  std::vector<std::array<std::size_t, kMaxOpponents>> places_;
  std::vector<DealCount> ways_;
};

Deals deal_one_card(const Deals& deals, const HandFamily& family, int card, int opponents) {
  const int cards_after = static_cast<int>(family.cards.size()) - card - 1;
  Deals longer(cards_after > 0 ? family.cards[card + 1].size() : 1, opponents);
  deals.for_each([&](const Seats& seats, DealCount ways) {
    Seats passed{};
    Seats taken{};
    int missing = 0;
    int must_take = 0;  // how many opponents cannot do without this card
    for (int i = 0; i < opponents; ++i) {
      const HandFamily::State& state = family.cards[card][seats[i]];
      passed[i] = state.passed;
      taken[i] = state.taken;
      missing += state.missing;
      must_take += state.passed == HandFamily::kNoHand ? 1 : 0;
    }
    if (must_take == 0 && missing <= cards_after) longer[passed] += ways;
    for (int i = 0; i < opponents; ++i) {
      const int others_must_take = must_take - (passed[i] == HandFamily::kNoHand ? 1 : 0);
      if (taken[i] == HandFamily::kNoHand || others_must_take > 0) continue;
      Seats next = passed;
      next[i] = taken[i];
      longer[next] += ways;
    }
  });
  return longer;
}

}  // namespace

mpq_class chance_all_within(const HandFamily& family, int opponents, const Progress& progress) {
  if (family.cards.front().empty()) return 0;
  const auto cards = static_cast<int>(family.cards.size());
  Deals deals(1, opponents);
  deals[{}] = 1;
  for (int card = 0; card < cards; ++card) {
    deals = deal_one_card(deals, family, card, opponents);
    if (progress) progress((card + 1.0) / cards);
  }
  const mpz_class favourable = as_gmp(static_cast<__int128_t>(deals[{}]));
  // (cards)_(5·opponents) / 5!^opponents deals in all.
  return ratio(favourable * power(factorial(kHandSize), opponents),
               falling_factorial(cards, kHandSize * opponents));
}

}  // namespace refait::poker
