// How a coup can end, the bets on it, and the house's terms. rules.cpp says what each bet pays.
// This header is installed.
#ifndef REFAIT_STATE_RULES_HPP
#define REFAIT_STATE_RULES_HPP

#include <gmpxx.h>

#include <array>
#include <cstddef>

#pragma GCC visibility push(default)
namespace refait {
inline namespace v1 {

// The row with the lower total wins. A refait is 31 and 31, and a coup is void if the cards run out.
enum class Outcome { noir, rouge, tie, refait, void_coup };

inline constexpr std::array kOutcomes{Outcome::noir, Outcome::rouge, Outcome::tie, Outcome::refait,
                                      Outcome::void_coup};

template <class T>
struct ByOutcome {
  T noir{}, rouge{}, tie{}, refait{}, void_coup{};

  T& operator[](Outcome outcome) { return this->*member(outcome); }
  const T& operator[](Outcome outcome) const { return this->*member(outcome); }

 private:
  static constexpr auto member(Outcome outcome) {
    return std::array{&ByOutcome::noir, &ByOutcome::rouge, &ByOutcome::tie, &ByOutcome::refait,
                      &ByOutcome::void_coup}[static_cast<std::size_t>(outcome)];
  }
};

// Couleur wins if the coup's first card has the colour of the winning row, and inverse if it has not.
enum class BetKind { noir, rouge, couleur, inverse };

inline constexpr std::array kBets{BetKind::noir, BetKind::rouge, BetKind::couleur, BetKind::inverse};

template <class T>
struct ByBet {
  T noir{}, rouge{}, couleur{}, inverse{};

  T& operator[](BetKind bet) { return this->*member(bet); }
  const T& operator[](BetKind bet) const { return this->*member(bet); }

 private:
  static constexpr auto member(BetKind bet) {
    return std::array{&ByBet::noir, &ByBet::rouge, &ByBet::couleur,
                      &ByBet::inverse}[static_cast<std::size_t>(bet)];
  }
};

// Insurance makes a refait a tie. Its premium always comes back after a void coup.
struct Rules {
  mpq_class premium{1, 100};  // as a share of the stake, from 0 to 1
  bool premium_returned_on_tie = true;
  bool premium_returned_on_refait = true;
};

}  // namespace v1
}  // namespace refait
#pragma GCC visibility pop

#endif
