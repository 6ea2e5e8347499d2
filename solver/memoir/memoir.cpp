#include "solver/memoir/memoir.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "solver/audit/count_law.hpp"
#include "solver/audit/poisson_limits.hpp"
#include "solver/coup_odds.hpp"
#include "solver/series/series.hpp"
#include "solver/urn_odds.hpp"
#include "state/combinatorics.hpp"
#include "state/say.hpp"
#include "state/shoe.hpp"

namespace refait {
namespace {

constexpr int kTermsReviewed = 5;
constexpr int kMillion = 1'000'000;

enum class Standard {
  recomputed,
  complement,  // a chance close to 1, whose size is what it lacks of 1
  exact,       // the method itself is in question
};

struct Reckoning {
  ComputedNumber recomputed;
  std::optional<ComputedNumber> exact{};
  Standard standard = Standard::recomputed;
  // A figure that shows whether the author had the right number in hand, however this one is printed.
  std::string witness{};
};

mpq_class share_of_one_value() {
  const Urn urn = Shoe::of_packs(kDefaultPacks).urn();
  return ratio(big(urn.count(1)), big(urn.size()));
}

// 81·a⁴, the first term of a⁴·(1 − t)·(3 − 4t)⁴·t⁴⁰/(1 − (1 + a)·t)⁵.
mpq_class correction_at_forty() { return power(mpq_class(3 * share_of_one_value()), 4); }

// What a stake of 1 on the second row is worth, given that row's law: 2 for a lower total, 1 for a tie.
mpq_class second_row_stake(const ByValue& second_row, int first_total) {
  const auto tie = second_row.begin() + (first_total - kRowTarget);
  return (2 * std::accumulate(second_row.begin(), tie, mpq_class()) + *tie) / sum_of(second_row);
}

template <class Stake>
mpq_class first_favourable_total(const Stake& stake_after) {
  int total = kRowTarget + 1;
  while (stake_after(total) <= 1) ++total;
  return total;
}

class Reckonings {
 public:
  explicit Reckonings(const mpq_class& printed_refait)
      : urn_(Shoe::of_packs(kDefaultPacks).urn()),
        joint_(*solve_coup({.urn = urn_, .joint = true}).joint),
        outcomes_(outcomes_of(joint_)) {
    add_shoe();
    add_refait();
    add_totals();
    add_stakes();
    add_ties();
    add_million_coups(printed_refait);
    add_even_odds(printed_refait);
    add_encyclopedie();
  }

  [[nodiscard]] const Reckoning& of(const std::string& id) const {
    const auto found = by_id_.find(id);
    if (found == by_id_.end()) throw InputError(say("there is no way to compute the figure '{}'", id));
    return found->second;
  }

 private:
  void add(std::string id, Reckoning reckoning) { by_id_.emplace(std::move(id), std::move(reckoning)); }
  [[nodiscard]] const mpq_class& exact_refait() const { return outcomes_[Outcome::refait]; }
  [[nodiscard]] mpq_class exact_total(int n) const { return sum_of(joint_[n - 1]); }

  // No. 1.
  void add_shoe() {
    const std::int64_t points = most_points(urn_.counts, 0);
    add("cards", {mpq_class(big(urn_.size()))});
    add("points", {mpq_class(big(points))});
    add("fewest_points", {mpq_class(kFewestCoupPoints)});
    add("most_points", {mpq_class(kMostCoupPoints)});
    add("fewest_coups", {mpq_class(big(points / kMostCoupPoints))});
    add("most_coups", {mpq_class(big(points / kFewestCoupPoints))});
  }

  // No. 9. He keeps two terms, and the bank takes half the stakes.
  void add_refait() {
    add("a.fraction", {.recomputed = share_of_one_value(), .witness = "a"});
    add("a", {share_of_one_value()});
    add("k", {closed_formula_k(1), exact_total(1)});
    const std::vector<mpq_class> terms = series_terms(urn_, {kRowTarget, kRowTarget}, kTermsReviewed);
    for (int k = 1; k <= kTermsReviewed; ++k) add(fmt::format("term.{}", k), {terms[k - 1]});
    const auto add_multiple = [&](const char* id, const mpq_class& times) {
      add(id, {mpq_class((terms[0] + terms[1]) * times), mpq_class(exact_refait() * times)});
    };
    add_multiple("refait", 1);
    add_multiple("advantage", ratio(1, 2));
    add_multiple("refait.thousand", 1000);
    add_multiple("million.mean", kMillion);
  }

  // Nos. 10 and 11: p_n = k_n − a·(k_1 + … + k_(n − 1)), as the prose of no. 10 has it.
  void add_totals() {
    mpq_class earlier;
    mpq_class exact_sum;
    for (int n = 1; n <= kValues; ++n) {
      const mpq_class k = closed_formula_k(n);
      totals_[n - 1] = k - share_of_one_value() * earlier;
      earlier += k;
      exact_sum += exact_total(n);
      add(fmt::format("k.{}", n), {k, solve_hit(urn_, {kRowTarget - 1 + n}).probability});
      add(fmt::format("p.{}", n), {totals_[n - 1], exact_total(n)});
      add(fmt::format("de_morgan.{}", n), {totals_[n - 1], exact_total(n)});
    }
    add("k.correction", {correction_at_forty()});
    add("k.uncorrected", {mpq_class(closed_formula_k(kValues) - correction_at_forty())});
    add("p.sum", {sum_of(totals_), exact_sum});
  }

  void add_stakes() {
    const auto his = [this](int total) { return second_row_stake(totals_, total); };
    const auto exact = [this](int total) { return second_row_stake(joint_[total - kRowTarget], total); };
    add("stake.34", {his(34), exact(34)});
    add("stake.loss", {mpq_class(1 - his(34)), mpq_class(1 - exact(34))});
    add("stake.35", {his(35), exact(35)});
    add("stake.turn", {.recomputed = first_favourable_total(his),
                       .exact = first_favourable_total(exact),
                       .witness = "stake.35"});
  }

  // q = (p_2² + … + p_10²)·(s + 1)/s. De Morgan leaves out the last factor.
  void add_ties() {
    mpq_class squares;
    for (int n = 2; n <= kValues; ++n) squares += power(totals_[n - 1], 2);
    const mpq_class tie = squares * ratio(big(urn_.size() + 1), big(urn_.size()));
    add("tie", {tie, outcomes_[Outcome::tie]});
    add("tie.count", {mpq_class(tie * 10'000), mpq_class(outcomes_[Outcome::tie] * 10'000)});
    add("de_morgan.tie", {squares, outcomes_[Outcome::tie]});
    add("de_morgan.refait", {power(totals_[0], 2), exact_refait()});
  }

  static Real refait_variance(const mpq_class& chance, int coups) {
    return mpq_class(chance * (1 - chance) * coups);
  }

  // No. 12, from his own p. Its exact column has the exact p, and the binomial law for r.
  void add_million_coups(const mpq_class& p) {
    const Real t = 3;
    const auto spread = [](const mpq_class& chance) {
      return poisson_half_width(1, refait_variance(chance, 1));
    };
    add("spread.first", {.recomputed = spread(p), .exact = spread(exact_refait()), .witness = "spread"});
    add("spread", {spread(p), spread(exact_refait())});

    const Real mean(mpq_class(p * kMillion));
    const Real limit = poisson_half_width(t, refait_variance(p, kMillion));
    const Real exact_mean(mpq_class(exact_refait() * kMillion));
    const Real exact_limit = poisson_half_width(t, refait_variance(exact_refait(), kMillion));
    add("million.limit", {limit, exact_limit});
    add("million.least", {mean - limit, exact_mean - exact_limit});
    add("million.most", {mean + limit, exact_mean + exact_limit});

    const Real r = 1 - poisson_chance_outside(t, refait_variance(p, kMillion));
    const Real exact_r =
        BinomialLaw(kMillion, exact_refait()).within((mean - limit).nearest(), (mean + limit).nearest());
    add("million.chance", {r, exact_r, Standard::complement});
    add("million.odds", {r / (1 - r), exact_r / (1 - exact_r)});
  }

  // For r = 1/2 the limit is t·√(2p(1 − p)n) − 1/2 with erf t = 1/2. A lead is twice that, with p = 1/2.
  void add_even_odds(const mpq_class& p) {
    const mpq_class half = ratio(1, 2);
    const Real t = long_run_t(half);
    const auto limit = [&t](const mpq_class& chance, int coups) {
      return poisson_half_width(t, refait_variance(chance, coups));
    };
    add("even.t.rough", {t});
    add("even.t", {t});
    add("even.limit", {limit(p, 1), limit(exact_refait(), 1)});
    add("even.million", {limit(p, kMillion) - Real(half), limit(exact_refait(), kMillion) - Real(half)});
    add("lead", {limit(half, 1) * 2});
    add("lead.million", {limit(half, kMillion) * 2 - 1});
  }

  // Note 2: the total 30 + n is taken to be as likely as the cards that can end it, those worth n or more.
  void add_encyclopedie() {
    ByValue law;
    for (int n = 1; n <= kValues; ++n) {
      for (int value = n; value <= kValues; ++value) law[n - 1] += big(urn_.count(value));
    }
    const mpq_class all = sum_of(law);
    for (int n = 1; n <= kValues; ++n) {
      law[n - 1] /= all;
      add(fmt::format("encyclopedie.{}", n), {law[n - 1], exact_total(n), Standard::exact});
    }
    add("encyclopedie.ratio", {mpq_class(law.front() / law.back()),
                               mpq_class(exact_total(1) / exact_total(kValues)), Standard::exact});
    add("encyclopedie.refait", {power(law.front(), 2), exact_refait(), Standard::exact});
  }

  Urn urn_;
  Joint joint_;
  Outcomes outcomes_;
  ByValue totals_;  // p_1 to p_10, with replacement
  std::map<std::string, Reckoning> by_id_;
};

const PrintedFigure& find_figure(const std::vector<PrintedFigure>& printed, std::string_view id) {
  const auto found = std::ranges::find(printed, id, &PrintedFigure::id);
  if (found == printed.end()) throw InputError(say("the printed figure '{}' is missing", id));
  return *found;
}

Verdict judge_alone(const PrintedNumber& printed, const Reckoning& reckoning) {
  const mpq_class& right =
      (reckoning.standard == Standard::exact ? *reckoning.exact : reckoning.recomputed).value;
  return judge(printed, right, reckoning.standard == Standard::complement ? mpq_class(1 - right) : right);
}

}  // namespace

// k_n = Σ_j (a^j/j!) · d^j/da^j [(1 + a)^(29 + n − 10j) · (3a − 1)^j · a], for j from 0 to 3.
// A derivative over j! is the coefficient of h^j when a + h is put for a.
mpq_class closed_formula_k(int n) {
  const mpq_class a = share_of_one_value();
  mpq_class k = n == kValues ? correction_at_forty() : 0;
  for (int j = 0; j <= 3; ++j) {
    std::vector<mpq_class> taylor(j + 1);
    taylor.front() = 1;
    const auto multiply = [&](const mpq_class& at_a, int slope, int times) {
      for (; times > 0; --times) {
        for (int i = j; i > 0; --i) taylor[i] = taylor[i] * at_a + taylor[i - 1] * slope;
        taylor.front() *= at_a;
      }
    };
    multiply(1 + a, 1, 29 + n - 10 * j);
    multiply(3 * a - 1, 3, j);
    multiply(a, 1, 1);
    k += power(a, j) * taylor.back();
  }
  return k;
}

std::vector<Figure> review_memoir(const std::vector<PrintedFigure>& printed) {
  const Reckonings reckonings(find_figure(printed, "refait").number.value);
  const auto holds = [&](const std::string& id) {
    return judge_alone(find_figure(printed, id).number, reckonings.of(id)) != Verdict::error;
  };
  std::vector<Figure> figures;
  for (const PrintedFigure& figure : printed) {
    const Reckoning& reckoning = reckonings.of(figure.id);
    Verdict verdict = judge_alone(figure.number, reckoning);
    if (verdict == Verdict::error && !reckoning.witness.empty() && holds(reckoning.witness))
      verdict = Verdict::slip;
    figures.push_back({figure, reckoning.recomputed, reckoning.exact, verdict});
  }
  return figures;
}

}  // namespace refait
