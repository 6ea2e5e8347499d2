// One thread's share of a simulation: it deals tailles and keeps the tallies.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "solver/counting/simulation.hpp"

namespace refait {

// Two rows of four cards.
inline constexpr std::int64_t kFewestCardsInCoup = 8;

class Study {
 public:
  // The plan must outlive the study, and its last band must end at the most cards studied.
  explicit Study(const SimulationPlan& plan);

  void deal_taille(std::int64_t number, const SolveOptions& options);
  void merge(const Study& other);
  [[nodiscard]] Simulation summary() const;

 private:
  static constexpr std::size_t kChoices = kBets.size() + 3;  // then counter, insured counter, insurance
  static constexpr std::size_t kSteadyPlays = 4;

  // Sums over some coups of one taille (Number is an integer), or over many tailles (a RatioTally).
  template <class Number>
  struct Measures {
    std::array<Number, kChoices> favourable{};
    std::array<Number, kChoices> gain{};
    std::array<Number, kSteadyPlays> steady{};

    template <class Other, class Function>
    void pair_with(const Measures<Other>& other, Function function);
  };
  struct Sums {
    std::int64_t coups = 0;
    Measures<std::int64_t> measures{};
  };

  // What is known before one coup, in whole units.
  struct CoupWorth {
    bool begun = false;  // it is not certain to be void
    std::int64_t refait = 0;
    std::int64_t complete = 0;
    Measures<std::int64_t> measures{};
  };

  // Nothing if the error of a Rough leaves any sign or rounding in doubt.
  template <class Number>
  std::optional<CoupWorth> worth_of(const OutcomeChancesOf<Number>& outcomes,
                                    const Number& couleur_lead) const;

  // In doubles where that settles them, and otherwise exactly. Either way they come out the same.
  [[nodiscard]] std::vector<CoupWorth> worths_of(const std::vector<CoupQuestion>& questions,
                                                 const SolveOptions& options) const;
  [[nodiscard]] BandStudy summarise(const Measures<RatioTally>& tallies, std::int64_t fewest_cards,
                                    std::int64_t most_cards) const;

  const SimulationPlan* plan_;
  std::vector<Measures<RatioTally>> tallies_;  // one for each band, then one for all of them
  RatioTally coups_;
  std::map<std::int64_t, std::int64_t> tailles_by_coups_;
  RatioTally refaits_;
  RatioTally studied_refaits_;
  mpz_class expected_refaits_;
  mpz_class expected_complete_coups_;
};

}  // namespace refait
