// Shuffled tailles with the true odds before each coup: what counting cards is worth.
//
// Gains are the true values of the bets made, not what those bets happened to win, so the only chance
// left in a figure is which shoes came up.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "solver/counting/ratio_tally.hpp"
#include "solver/odds.hpp"

namespace refait {

inline constexpr std::int64_t kMaxSimulatedTailles = 1'000'000'000;
inline constexpr std::int64_t kMaxSimulatedPacks = 1000;
inline constexpr int kMaxSimulationThreads = 256;
inline constexpr std::size_t kMaxBands = 1000;

// "Cards left" are those not seen, so they include the burn, as Shoe::size does.
struct SimulationPlan {
  std::int64_t tailles = 100;
  std::uint64_t seed = 1;
  std::int64_t packs = kDefaultPacks;
  std::int64_t burn = 0;
  std::optional<std::int64_t> last{};     // study only the coups begun with at most this many cards left
  std::vector<std::int64_t> band_tops{};  // rising; the most cards left in each band. Empty for the default.
  Insurance insurance{};
  int threads = 0;  // 0 for all cores. The result does not depend on it.
};

// A choice that is taken, with a stake of 1, whenever its value is above 0.
struct Opportunity {
  std::int64_t coups = 0;  // at which it was
  Estimate favourable;     // as a share of the coups
  Estimate gain_per_100_coups;
  Estimate gain_per_taille;
};

// The gain per 100 coups of players who stake 1 on every coup.
struct SteadyPlay {
  Estimate noir;
  Estimate noir_insured;
  Estimate noir_insured_when_it_pays;
  Estimate best_bet;  // insured when it pays
};

// The coups begun with so many cards left. A coup is begun unless it is certain to be void.
struct BandStudy {
  std::int64_t fewest_cards = 0;
  std::int64_t most_cards = 0;
  std::int64_t coups = 0;
  std::array<Opportunity, kBets.size()> bets{};  // uninsured, in the order of kBets
  Opportunity counter{};                         // the best of the four
  Opportunity insured_counter{};                 // the same, insured when that pays
  Opportunity insurance{};                       // for a stake that is on the table anyway
  SteadyPlay every_coup{};
};

// Refaits as a share of the complete coups studied.
struct RefaitRate {
  std::int64_t refaits = 0;
  std::int64_t complete_coups = 0;
  Estimate observed{};
  double expected = Estimate::kUnknown;  // from the exact odds before each coup
  Estimate whole_tailles{};              // observed over every complete coup, studied or not
  mpq_class first_coup{};                // the exact chance of a refait from the full shoe
};

struct Simulation {
  Estimate coups_per_taille{};  // complete ones, studied or not
  std::map<std::int64_t, std::int64_t> tailles_by_coups{};
  RefaitRate refait{};
  BandStudy overall{};
  std::vector<BandStudy> bands{};  // most cards first; none is empty
};

// The threads share options.max_memory and take turns at options.table. options.store is not used, since
// shuffled shoes seldom come back. Throws InputError, LimitError, or whatever the progress callback throws,
// which is called on the caller's thread.
Simulation simulate(const SimulationPlan& plan, const SolveOptions& options = {});

}  // namespace refait
