// Every sign is that of an exact integer, so no root is missed and each enclosure is a proof. The
// polynomial begins and ends with ±1, so its only possible rational root is x = 1: p = 1/2.
#include "solver/classic/even_bet.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "state/combinatorics.hpp"
#include "state/say.hpp"

namespace refait::classic {
namespace {

using SkillPolynomial = std::vector<mpz_class>;

// Halving could go on for ever only at an irrational double root.
constexpr unsigned kMaxHalvings = 64;

// The skills strictly between left / 2^bits and (left + 1) / 2^bits.
struct Bracket {
  mpz_class left;
  unsigned bits;

  [[nodiscard]] mpz_class scale() const { return mpz_class(1) << bits; }
  [[nodiscard]] Bracket part(const mpz_class& index, unsigned more_bits) const {
    return {(left << more_bits) + index, bits + more_bits};
  }
};

// With x = p : (1 − p), the chance of ending in time is 1/2 + (Σ c[j]·x^j) / (2·(1 + x)^games). This is c.
// ended − not ended = Σ (C(games, j) − 2·unfinished[j])·p^j·(1 − p)^(games − j)
SkillPolynomial even_bet_polynomial(const Purses& purses, int games) {
  SkillPolynomial coefficients = count_courses(purses, games).unfinished;
  for (int won = 0; won <= games; ++won) coefficients[won] = binomial(games, won) - 2 * coefficients[won];
  return coefficients;
}

int sign_changes(const SkillPolynomial& polynomial) {
  int changes = 0;
  int last = 0;
  for (const mpz_class& coefficient : polynomial) {
    if (sgn(coefficient) * last < 0) ++changes;
    if (coefficient != 0) last = sgn(coefficient);
  }
  return changes;
}

// f(1 + 2x): as x runs from 0 to ∞, the skill now runs over the upper half of what it ran over.
SkillPolynomial upper_half(SkillPolynomial f) {
  for (std::size_t done = 0; done < f.size(); ++done) {
    for (std::size_t j = f.size() - 1; j > done; --j) f[j - 1] += f[j];
    f[done] <<= done;
  }
  return f;
}

SkillPolynomial mirrored(SkillPolynomial f) {
  std::ranges::reverse(f);
  return f;
}

// By Descartes's rule, no change of sign means no root and one means one.
void isolate_roots(const SkillPolynomial& f, const Bracket& bracket, std::vector<Bracket>& roots) {
  const int changes = sign_changes(f);
  if (changes == 1) roots.push_back(bracket);
  if (changes <= 1) return;
  if (bracket.bits == kMaxHalvings)
    throw LimitError("two even-bet skills are closer than the limit of 2^-64");
  isolate_roots(mirrored(upper_half(mirrored(f))), bracket.part(0, 1), roots);
  isolate_roots(upper_half(f), bracket.part(1, 1), roots);
}

// Narrows a bracket round its one root. A secant picks one of 2^step parts; the step doubles while the
// secant is right, and halves when it is not (Abbott's quadratic interval refinement).
class RootNarrower {
 public:
  RootNarrower(const SkillPolynomial& f, Bracket bracket)
      : f_(f), bracket_(std::move(bracket)), at_left_(value(bracket_, 0)), at_right_(value(bracket_, 1)) {}

  [[nodiscard]] const Bracket& bracket() const { return bracket_; }

  void narrow(unsigned most_bits) {
    step_ = std::min(step_, most_bits);
    const bool on_half = at_left_ == 0 || at_right_ == 0;  // 1/2 is a root too, and misleads the secant
    if (!on_half && try_part(bracket_.part((at_left_ << step_) / (at_left_ - at_right_), step_))) {
      step_ *= 2;
      return;
    }
    step_ = std::max(step_ / 2, 1U);
    halve();
  }

 private:
  [[nodiscard]] mpz_class value(const Bracket& bracket, int end) const {
    const mpz_class wins = bracket.left + end;
    return homogeneous_sum(f_, wins, bracket.scale() - wins);
  }

  bool try_part(const Bracket& part) {
    mpz_class at_left = value(part, 0);
    mpz_class at_right = value(part, 1);
    if (sgn(at_left) == sgn(at_right)) return false;
    bracket_ = part;
    at_left_ = std::move(at_left);
    at_right_ = std::move(at_right);
    return true;
  }

  void halve() {
    const mpz_class at_middle = value(bracket_.part(1, 1), 0);
    const bool lower = at_left_ != 0 ? sgn(at_middle) != sgn(at_left_) : sgn(at_middle) == sgn(at_right_);
    bracket_ = bracket_.part(lower ? 0 : 1, 1);
    (lower ? at_left_ : at_right_) <<= f_.size() - 1;
    (lower ? at_right_ : at_left_) = at_middle;
  }

  const SkillPolynomial& f_;
  Bracket bracket_;
  mpz_class at_left_;
  mpz_class at_right_;
  unsigned step_ = 2;
};

// The neighbouring multiples of 1/unit that hold the whole interval, if there are such.
std::optional<Enclosure> enclose_in_decimals(const mpq_class& low, const mpq_class& high,
                                             const mpz_class& unit) {
  const mpz_class units(low * unit);
  if (high * unit > units + 1) return std::nullopt;
  return Enclosure{ratio(units, unit), ratio(units + 1, unit)};
}

EvenBet enclose_root(const SkillPolynomial& f, const Bracket& isolated, int digits) {
  constexpr unsigned kSpareBits = 16;
  const mpz_class unit = power(mpz_class(10), digits);
  const auto unit_bits = static_cast<unsigned>(mpz_sizeinbase(unit.get_mpz_t(), 2));
  for (RootNarrower narrower(f, isolated);;) {
    const Bracket& bracket = narrower.bracket();
    const mpq_class low = ratio(bracket.left, bracket.scale());
    const mpq_class high = ratio(bracket.left + 1, bracket.scale());
    if (const auto skill = enclose_in_decimals(low, high, unit); skill && high < 1) {
      if (const auto odds = enclose_in_decimals(low / (1 - low), high / (1 - high), unit))
        return {*skill, *odds};
    }
    narrower.narrow(unit_bits - std::min(unit_bits, bracket.bits) + kSpareBits);
  }
}

}  // namespace

void require_feasible_even_bet(int games, int digits) {
  if (games > kMaxEvenBetGames) {
    throw LimitError(say("{} games are past the limit of {} for an even bet", games, kMaxEvenBetGames));
  }
  if (std::int64_t{games} * digits > kMaxEvenBetGameDigits) {
    throw LimitError(say("{} games times {} digits is past the limit of {} for an even bet", games, digits,
                         kMaxEvenBetGameDigits));
  }
}

std::vector<EvenBet> solve_even_bet(const Purses& purses, int games, int digits) {
  require_feasible_even_bet(games, digits);
  const SkillPolynomial f = even_bet_polynomial(purses, games);
  std::vector<EvenBet> bets;
  const auto add_roots = [&](const SkillPolynomial& half, int which) {
    std::vector<Bracket> roots;
    isolate_roots(half, {which, 1}, roots);
    for (const Bracket& root : roots) bets.push_back(enclose_root(f, root, digits));
  };
  add_roots(mirrored(upper_half(mirrored(f))), 0);
  if (homogeneous_sum(f, 1, 1) == 0) bets.push_back({{mpq_class(1, 2), mpq_class(1, 2)}, {1, 1}});
  add_roots(upper_half(f), 1);
  return bets;
}

}  // namespace refait::classic
