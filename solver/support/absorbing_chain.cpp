#include "solver/support/absorbing_chain.hpp"

#include <stdexcept>

namespace refait {

// Eliminating k adds Q[i][k]·Q[k][j] / (1 − Q[k][k]) to Q[i][j], for all i, j < k.
AbsorbingChain::AbsorbingChain(std::size_t states, const std::vector<Move>& moves) : states_(states) {
  std::vector<mpq_class> loops(states);
  const auto entry = [&](std::size_t from, std::size_t to) -> mpq_class& {
    if (from == to) return loops.at(from);
    return from > to ? states_.at(from).out[to] : states_.at(to).in[from];
  };
  for (const Move& move : moves) entry(move.from, move.to) += move.chance;
  for (std::size_t k = states; k-- > 0;) {
    if (loops[k] >= 1) throw std::invalid_argument("a chain that never ends");
    Reduced& state = states_[k];
    state.stay = 1 / (1 - loops[k]);
    for (const auto& [from, in] : state.in) {
      const mpq_class through = in * state.stay;
      for (const auto& [to, out] : state.out) entry(from, to) += through * out;
    }
  }
}

std::vector<mpq_class> AbsorbingChain::expected_sums(std::vector<mpq_class> reward) const {
  for (std::size_t k = states_.size(); k-- > 0;) {
    const mpq_class earned = reward.at(k) * states_[k].stay;
    for (const auto& [from, in] : states_[k].in) reward[from] += in * earned;
  }
  for (std::size_t k = 0; k < states_.size(); ++k) {
    for (const auto& [to, out] : states_[k].out) reward[k] += out * reward[to];
    reward[k] *= states_[k].stay;
  }
  return reward;
}

std::vector<mpq_class> AbsorbingChain::expected_visits(std::size_t start) const {
  std::vector<mpq_class> visits(states_.size());
  visits.at(start) = 1;
  for (std::size_t k = start + 1; k-- > 0;) {
    const mpq_class stayed = visits[k] * states_[k].stay;
    for (const auto& [to, out] : states_[k].out) visits[to] += stayed * out;
  }
  for (std::size_t k = 0; k < states_.size(); ++k) {
    for (const auto& [from, in] : states_[k].in) visits[k] += visits[from] * in;
    visits[k] *= states_[k].stay;
  }
  return visits;
}

}  // namespace refait
