#include "solver/tables/handfuls.hpp"

#include <algorithm>

namespace refait {
namespace {

// One more card on every sequence of a group, for the pass's noir totals from `first` to `last`.
struct NextCard {
  const Handfuls& handfuls;
  int value;
  int totals;
  int first;
  int last;

  void deal(HandfulGroup group, const OrderCount* from, OrderCount* to) const {
    const HandfulGroup longer{group.lowest, group.cards + 1, group.points + value};
    if (group.lowest == value) {
      to += totals * handfuls.offset(longer, 1);
      for (std::int64_t left = handfuls.size(group); left > 0; --left, from += totals, to += totals) {
        for (int total = first; total <= last; ++total) to[total] += from[total];
      }
      return;
    }
    for (int copies = 0; group.may_hold(copies) && handfuls.size(group.less(copies)) > 0; ++copies) {
      if (handfuls.size(group.above(copies)) == 0) continue;
      deal(group.above(copies), from + totals * handfuls.offset(group, copies),
           to + totals * handfuls.offset(longer, copies));
    }
  }
};

// The rules of the deal: the noir totals that are still possible, and still unfinished, when a card of
// this value follows so many points.
NextCard next_card(const Handfuls& handfuls, const CoupPass& pass, int points, int value) {
  const auto between = [&](int least, int most) -> NextCard {
    const int base = kRowTarget + pass.first_total;
    return {handfuls, value, pass.totals, std::max(0, least - base), std::min(pass.totals - 1, most - base)};
  };
  if (points >= kRowTarget) return between(points - kRowTarget + 1, points);
  if (points + value >= kRowTarget) return between(points + value, points + value);
  return between(0, kMostCoupPoints);
}

std::int64_t handfuls_of(const Handfuls& handfuls, int cards) {
  return handfuls.up_to(1, cards) - handfuls.start({1, cards, 0});
}

std::int64_t widest_layer(const Handfuls& handfuls) {
  std::int64_t widest = 0;
  for (int cards = 0; cards <= handfuls.most_cards(); ++cards) {
    widest = std::max(widest, handfuls_of(handfuls, cards));
  }
  return widest;
}

}  // namespace

Handfuls::Handfuls(int most_cards) : most_cards_(most_cards), start_(at({kValues + 2, 0, 0})) {
  for (int lowest = kValues + 1; lowest >= 1; --lowest) {
    for (int cards = 0; cards <= most_cards; ++cards) {
      for (int points = 0; points <= kMostCoupPoints; ++points) {
        const HandfulGroup group{lowest, cards, points};
        std::int64_t members = cards == 0 && points == 0 ? 1 : 0;
        if (lowest <= kValues) members = size(group.above(0)) + (group.may_hold(1) ? size(group.less(1)) : 0);
        start_[at(group) + 1] = start(group) + members;
      }
    }
  }
}

// Equation (1) run forwards, a layer for each number of cards. Cards are dealt by value, from no shoe.
void count_coups(const Handfuls& handfuls, const CoupPass& pass, const CoupCounter& report) {
  std::vector<OrderCount> layer;
  std::vector<OrderCount> next;
  layer.reserve(pass.totals * widest_layer(handfuls));
  next.reserve(layer.capacity());
  const auto place = [&](int cards, int points) {
    return pass.totals * (handfuls.start({1, cards, points}) - handfuls.start({1, cards, 0}));
  };
  layer.assign(pass.totals, 1);
  for (int cards = 0; cards <= handfuls.most_cards(); ++cards) {
    const int to_come = handfuls.most_cards() - cards;
    if (to_come > 0) next.assign(pass.totals * handfuls_of(handfuls, cards + 1), 0);
    for (int points = 0; points <= kMostCoupPoints; ++points) {
      const HandfulGroup group{1, cards, points};
      if (handfuls.size(group) == 0 || points + kValues * to_come < kFewestCoupPoints) continue;
      const OrderCount* sequences = layer.data() + place(cards, points);
      if (points >= kFewestCoupPoints) report(group, sequences);
      if (to_come == 0 || points + kValues > kMostCoupPoints) continue;
      for (int value = 1; value <= kValues; ++value) {
        if (cards == 0 && pass.first_card != 0 && value != pass.first_card) continue;
        const NextCard card = next_card(handfuls, pass, points, value);
        if (card.first <= card.last)
          card.deal(group, sequences, next.data() + place(cards + 1, points + value));
      }
    }
    layer.swap(next);
  }
}

std::uint64_t count_coups_bytes(const Handfuls& handfuls) {
  return 2 * widest_layer(handfuls) * sizeof(OrderCount);
}

}  // namespace refait
