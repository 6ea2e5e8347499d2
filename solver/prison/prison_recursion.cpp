#include "solver/prison/prison_recursion.hpp"

#include <tuple>

#include "solver/prison/coup_orders.hpp"
#include "solver/prison/prison_size.hpp"
#include "state/combinatorics.hpp"

namespace refait {
namespace {

using refait::as_gmp;
mpz_class as_gmp(mpz_class count) { return count; }

// The only colours that ever matter are those of the first cards of coups that a row won. A *history* numbers
// the ones seen so far, which change the chance that the next is black.
class ColourHistories {
 public:
  ColourHistories(const Shoe& shoe, int most_seen) : shoe_(shoe) {
    for (int value = 1; value <= kValues; ++value) {
      for (int seen = 0; seen <= most_seen && seen < shoe.counts()[value - 1]; ++seen) {
        for (int blacks = 0; blacks <= seen; ++blacks)
          whole_ = lcm(whole_, shoe.black_chance(value, blacks, seen - blacks).get_den());
      }
    }
    number_of({});
  }

  // Chances are whole numbers out of this.
  [[nodiscard]] const mpz_class& whole() const { return whole_; }
  [[nodiscard]] const mpz_class& chance(int history, int value, bool black) const {
    return histories_[history].chances[slot(value, black)];
  }

  int after(int history, int value, bool black) {
    int& next = histories_[history].next[slot(value, black)];
    if (next > 0) return next;
    Seen seen = histories_[history].seen;
    ++seen[slot(value, black)];
    return next = number_of(seen);
  }

 private:
  using Seen = std::array<int, 2 * kValues>;

  struct History {
    Seen seen;
    std::array<mpz_class, 2 * kValues> chances{};
    std::array<int, 2 * kValues> next{};
  };

  static int slot(int value, bool black) { return 2 * (value - 1) + (black ? 0 : 1); }

  int number_of(const Seen& seen) {
    const auto [place, is_new] = numbers_.try_emplace(seen, histories_.size());
    if (!is_new) return place->second;
    History& history = histories_.emplace_back(History{seen});
    for (int value = 1; value <= kValues; ++value) {
      const int black = slot(value, true);
      const int red = slot(value, false);
      if (seen[black] + seen[red] >= shoe_.counts()[value - 1]) continue;
      history.chances[black] = shoe_.black_chance(value, seen[black], seen[red]) * whole_;
      history.chances[red] = whole_ - history.chances[black];
    }
    return place->second;
  }

  const Shoe& shoe_;
  mpz_class whole_ = 1;
  absl::flat_hash_map<Seen, int> numbers_;
  std::deque<History> histories_;
};

// Whether the stake is in prison now, or goes there if the next coup is a refait.
enum class Entering { now, after_refait };

// A stake's *excess* is its worth less what it would get back if the taille ended now. It is held as a whole
// number, multiplied by the orders of the cards left and by `scale_`.
template <class Count>
class PrisonRecursion {
 public:
  PrisonRecursion(const Shoe& shoe, const Prisons& prisons, Work& work)
      : prisons_(prisons),
        work_(work),
        burn_(static_cast<int>(shoe.burn())),
        orders_(shoe.counts(), static_cast<int>(dealable_cards(shoe.urn()))),
        colours_(shoe, most_wins(shoe)),
        scale_(power(colours_.whole(), most_wins(shoe) + 1) << (prisons.count() + 1)) {
    for (int prison = Prisons::kFreed; prison <= prisons.count(); ++prison)
      refunds_.emplace_back(Prisons::refund(prison) * scale_);
    for (int cards = 0; cards <= orders_.whole().cards; ++cards)
      deals_.push_back(cards <= burn_ ? Count(1) : Count(deals_.back() * cards));
  }

  // `on_colour` is as in Payout. The part is for the progress.
  mpq_class mean_excess(Entering entering, int on_colour, int part, int parts) {
    on_colour_ = on_colour;
    excesses_.clear();
    report_ = [=, this](double share) { work_.report((part + share) / parts); };
    const Subset& shoe = orders_.whole();
    return ratio(entering == Entering::now ? excess({shoe, 1, 0}) : excess_after_refait(shoe),
                 as_gmp(deals_[shoe.cards]) * scale_);
  }

 private:
  using Orders = typename CoupOrders<Count>::Orders;

  struct Stake {
    const Subset& shoe;
    int prison;
    int history;
  };

  // Of the orders of all the cards left.
  struct FirstCoup {
    mpz_class decided, refait;
    std::array<mpz_class, kValues> lead;
  };

  // A stake that is still in prison has had a refait for each win.
  static int most_wins(const Shoe& shoe) { return static_cast<int>(most_coups(shoe.urn()) / 2); }

  const FirstCoup& first_coup(const Subset& shoe) {
    const auto [place, is_new] = first_coups_.try_emplace(shoe.code);
    if (!is_new) return place->second;
    Orders sums;
    orders_.for_each_part(shoe, {kFewestCoupPoints, kMostCoupPoints, shoe.cards - burn_},
                          [&](const Subset& handful, const Count& ways) {
                            const Orders& orders = orders_.of(handful);
                            const Count factor = ways * deals_[shoe.cards - handful.cards];
                            sums.decided += factor * orders.decided;
                            sums.refait += factor * orders.refait;
                            for (int index = 0; index < kValues; ++index)
                              sums.lead[index] += factor * orders.lead[index];
                            if (++handfuls_ % kHandfulsInAReport == 0) work_.allow_cancel();
                          });
    place->second = {as_gmp(sums.decided), as_gmp(sums.refait), {}};
    for (int index = 0; index < kValues; ++index) place->second.lead[index] = as_gmp(sums.lead[index]);
    return place->second;
  }

  // As if the taille ended after one coup. Couleur wins half the decided orders and Σ_v (P(black | v) −
  // 1/2)·lead_v.
  mpz_class excess_of_one_coup(const Stake& stake) {
    const FirstCoup& coup = first_coup(stake.shoe);
    mpz_class leading;
    for (int value = 1; value <= kValues && on_colour_ != 0; ++value)
      leading +=
          (colours_.chance(stake.history, value, true) - colours_.chance(stake.history, value, false)) *
          coup.lead[value - 1];
    const mpz_class wins = colours_.whole() * coup.decided + on_colour_ * leading;
    mpz_class excess = wins * refunds_[Prisons::after_win(stake.prison)] / (2 * colours_.whole()) -
                       (coup.decided + coup.refait) * refunds_[stake.prison];
    if (const int deeper = prisons_.after_refait(stake.prison); deeper != Prisons::kForfeited)
      excess += coup.refait * refunds_[deeper];
    return excess;
  }

  // Out of colours_.whole().
  mpz_class excess_after_win(const Stake& after, const Orders& orders) {
    if (on_colour_ == 0) return excess(after) * as_gmp(Count(orders.decided / 2)) * colours_.whole();
    mpz_class sum;
    for (int value = 1; value <= kValues; ++value) {
      for (const bool black : {true, false}) {
        const Count& noir = orders.noir[value - 1];
        const Count wins = black == (on_colour_ > 0) ? noir : Count(noir - orders.lead[value - 1]);
        const mpz_class& chance = colours_.chance(after.history, value, black);
        if (wins != 0 && chance != 0)
          sum += excess({after.shoe, after.prison, colours_.after(after.history, value, black)}) *
                 as_gmp(wins) * chance;
      }
    }
    return sum;
  }

  // The coups that leave enough for another.
  [[nodiscard]] typename CoupOrders<Count>::Bounds coups_before_another(const Subset& shoe) const {
    return {kFewestCoupPoints, std::min(kMostCoupPoints, shoe.points - kFewestCoupPoints),
            shoe.cards - burn_ - kFewestCardsInCoup};
  }

  mpz_class excess_after_refait(const Subset& shoe) {
    mpz_class sum;
    orders_.for_each_part(shoe, coups_before_another(shoe), [&](const Subset& handful, const Count& ways) {
      if (handful.points != 2 * kRowTarget) return;
      if (const Count refaits = orders_.of(handful).refait; refaits != 0)
        sum += excess({shoe.without(handful), 1, 0}) * as_gmp(Count(ways * refaits));
    });
    return sum;
  }

  mpz_class excess(const Stake& stake) {
    const auto& [shoe, prison, history] = stake;
    const std::tuple key{shoe.code, prison, history};
    if (const auto known = excesses_.find(key); known != excesses_.end()) return known->second;
    mpz_class sum = excess_of_one_coup(stake);
    mpz_class after_wins;
    const auto bounds = coups_before_another(shoe);
    const bool outermost = shoe.code == orders_.whole().code;
    double all = 0;
    double done = 0;
    if (outermost) orders_.for_each_part(shoe, bounds, [&](const Subset&, const Count&) { ++all; });
    orders_.for_each_part(shoe, bounds, [&](const Subset& handful, const Count& ways) {
      const Orders& orders = orders_.of(handful);
      const Subset rest = shoe.without(handful);
      const int deeper = prisons_.after_refait(prison);
      const int nearer = Prisons::after_win(prison);
      if (orders.tie != 0) sum += excess({rest, prison, history}) * as_gmp(Count(ways * orders.tie));
      if (orders.refait != 0 && deeper != Prisons::kForfeited)
        sum += excess({rest, deeper, history}) * as_gmp(Count(ways * orders.refait));
      if (orders.decided != 0 && nearer != Prisons::kFreed)
        after_wins += excess_after_win({rest, nearer, history}, orders) * as_gmp(ways);
      if (outermost) report_(++done / all);
    });
    sum += after_wins / colours_.whole();
    if (++work_.states_solved % kHandfulsInAReport == 0) work_.allow_cancel();
    return excesses_[key] = sum;
  }

  static constexpr int kHandfulsInAReport = 1 << 14;

  const Prisons& prisons_;
  Work& work_;
  int burn_;
  CoupOrders<Count> orders_;
  ColourHistories colours_;
  mpz_class scale_;
  std::vector<mpz_class> refunds_;  // by prison, scaled
  std::vector<Count> deals_;        // by cards left: the orders of those that can be dealt
  int on_colour_ = 0;
  Progress report_;
  std::int64_t handfuls_ = 0;
  absl::flat_hash_map<std::int64_t, FirstCoup> first_coups_;
  absl::flat_hash_map<std::tuple<std::int64_t, int, int>, mpz_class> excesses_;
};

// Noir and rouge are worth the same, since a coup's rows can be swapped. So are the other two if colours are
// coins.
template <class Count>
ByBet<mpq_class> excesses_counted_in(Entering entering, const Shoe& shoe, const Prisons& prisons,
                                     Work& work) {
  PrisonRecursion<Count> recursion(shoe, prisons, work);
  const int parts = shoe.has_colours() ? 3 : 1;
  const mpq_class of_row = recursion.mean_excess(entering, 0, 0, parts);
  ByBet<mpq_class> excesses;
  for (int part = 0; const BetKind bet : kBets) {
    const int on_colour = shoe.has_colours() ? payout_of(bet).on_colour : 0;
    excesses[bet] = on_colour == 0 ? of_row : recursion.mean_excess(entering, on_colour, ++part, parts);
  }
  return excesses;
}

ByBet<mpq_class> mean_excesses(Entering entering, const Shoe& shoe, const Prisons& prisons, Work& work) {
  return orders_fit_128_bits(shoe.urn()) ? excesses_counted_in<__int128_t>(entering, shoe, prisons, work)
                                         : excesses_counted_in<mpz_class>(entering, shoe, prisons, work);
}

}  // namespace

ByBet<mpq_class> prison_worths(const Shoe& shoe, const Prisons& prisons, Work& work) {
  ByBet<mpq_class> worths = mean_excesses(Entering::now, shoe, prisons, work);
  for (const BetKind bet : kBets) worths[bet] += Prisons::refund(1);
  return worths;
}

ByBet<mpq_class> prison_gains(const Shoe& shoe, const Prisons& prisons, Work& work) {
  return mean_excesses(Entering::after_refait, shoe, prisons, work);
}

}  // namespace refait
