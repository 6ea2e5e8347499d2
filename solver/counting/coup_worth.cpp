#include "solver/counting/coup_worth.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "solver/coup_by_value.hpp"

namespace refait {
namespace {

// Smaller shoes are solved exactly about as fast as in doubles, and their bets are often worth exactly 0.
constexpr std::int64_t kFewestCardsForDoubles = 17;

// Reads signs and units off values. From a Rough it gives just what it would from the true fraction, or
// else says that it is in doubt.
class Reading {
 public:
  static bool positive(const mpq_class& value) { return value > 0; }
  static std::int64_t units(const mpq_class& value) { return rounded(value.get_d()); }
  bool positive(const Rough& value) { return agreed(value.least() > 0, value.most() > 0); }
  std::int64_t units(const Rough& value) { return agreed(rounded(value.least()), rounded(value.most())); }

  [[nodiscard]] bool in_doubt() const { return in_doubt_; }

 private:
  static std::int64_t rounded(double value) { return std::llround(value * kUnitsInStake); }

  template <class Answer>
  Answer agreed(Answer at_least, Answer at_most) {
    in_doubt_ = in_doubt_ || at_least != at_most;
    return at_least;
  }

  bool in_doubt_ = false;
};

// Nothing if the error of a Rough leaves any sign or rounding in doubt.
template <class Number>
std::optional<CoupWorth> worth_of(const OutcomeChancesOf<Number>& outcomes, const Number& couleur_lead,
                                  const Insurance& insurance) {
  using std::max;
  const BetValuesOf<Number> bets = value_bets(outcomes, couleur_lead, insurance);
  const BetValueOf<Number>& noir = bets[Bet::noir];
  Number best = noir.ev;
  for (const BetValueOf<Number>& bet : bets.values) best = max(best, bet.ev);
  const Number best_insured = best + bets.insurance_gain;
  const Number best_of_all = max(best, best_insured);
  const std::array<const Number*, kChoices> choices{
      &noir.ev, &bets[Bet::rouge].ev, &bets[Bet::couleur].ev, &bets[Bet::inverse].ev,
      &best,    &best_of_all,         &bets.insurance_gain};
  const Number complete = Number(1) - outcomes[Outcome::void_coup];

  Reading read;
  CoupWorth worth{.begun = read.positive(complete),
                  .refait = read.units(outcomes[Outcome::refait]),
                  .complete = read.units(complete)};
  for (std::size_t i = 0; i < kChoices; ++i) {
    if (!read.positive(*choices[i])) continue;
    worth.measures.favourable[i] = 1;
    worth.measures.gain[i] = read.units(*choices[i]);
  }
  worth.measures.steady = {read.units(noir.ev), read.units(noir.insured_ev),
                           read.units(max(noir.ev, noir.insured_ev)), read.units(best_of_all)};
  return read.in_doubt() ? std::nullopt : std::optional(worth);
}

}  // namespace

std::vector<CoupWorth> worths_of(const std::vector<Question>& questions, const Insurance& insurance,
                                 const SolveOptions& options) {
  std::vector<std::optional<CoupWorth>> known(questions.size());
  std::vector<Question> in_doubles;
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < questions.size(); ++i) {
    const Question& question = questions[i];
    if (const auto stored = options.table != nullptr ? look_up(question, *options.table) : std::nullopt) {
      known[i] = worth_of(stored->outcomes, stored->couleur_lead, insurance);
    } else if (options.engine != Engine::recursion && question.urn.size() >= kFewestCardsForDoubles) {
      in_doubles.push_back(question);
      places.push_back(i);
    }
  }
  Work work(options);
  auto place = places.begin();
  for (const RoughOdds& odds : rough_odds(in_doubles, work))
    known[*place++] = worth_of(odds.outcomes, odds.couleur_lead, insurance);

  std::vector<CoupWorth> worths;
  worths.reserve(questions.size());
  for (std::size_t i = 0; i < questions.size(); ++i) {
    if (!known[i]) {
      const CoupOdds odds =
          solve_coup(questions[i], {.engine = options.engine, .max_memory = options.max_memory});
      known[i] = worth_of(odds.outcomes, odds.couleur_lead, insurance);
    }
    worths.push_back(known[i].value());
  }
  return worths;
}

}  // namespace refait
