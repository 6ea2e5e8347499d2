// What each choice is worth before a coup, in the whole units that a simulation adds up.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "solver/odds.hpp"

namespace refait {

// Values are added up as whole numbers of 2^−36, since sums of doubles would depend on their order and sums
// of fractions would grow without end. Whether a value is above 0 is decided before it is rounded.
inline constexpr double kUnitsInStake = 0x1p36;

// Places in Measures. The choices start with the bets, in the order of BetKind.
enum ChoiceIndex : std::size_t { kCounter = kBets.size(), kInsuredCounter, kInsuring, kChoices };
enum SteadyIndex : std::size_t { kNoir, kNoirInsured, kNoirInsuredWhenItPays, kBestBet, kSteadyPlays };

// Of one coup or some coups of one taille (Number is an integer), or of many tailles (a RatioTally).
template <class Number>
struct Measures {
  std::array<Number, kChoices> favourable{};
  std::array<Number, kChoices> gain{};
  std::array<Number, kSteadyPlays> steady{};

  template <class Other, class Function>
  void pair_with(const Measures<Other>& other, Function function) {
    for (std::size_t i = 0; i < kChoices; ++i) {
      function(favourable[i], other.favourable[i]);
      function(gain[i], other.gain[i]);
    }
    for (std::size_t i = 0; i < kSteadyPlays; ++i) function(steady[i], other.steady[i]);
  }
};

struct CoupWorth {
  bool begun = false;  // it is not certain to be void
  std::int64_t refait = 0;
  std::int64_t complete = 0;
  Measures<std::int64_t> measures{};
};

// For the starts of successive coups. Each comes from the table, from doubles where their error bound settles
// every sign and rounding, or else from an exact solve. It comes out the same in every case.
std::vector<CoupWorth> worths_of(const std::vector<Question>& questions, const Payout& insurance,
                                 const SolveOptions& options);

}  // namespace refait
