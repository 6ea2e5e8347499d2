// One coup: the noir row is dealt until it passes 30, then the rouge row. Rows are cut here and nowhere else.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "state/card.hpp"
#include "state/error.hpp"
#include "state/payout.hpp"
#include "state/values.hpp"

namespace refait {

inline constexpr int kRowTarget = 31;  // a row ends on this total or above
inline constexpr int kFewestCardsInCoup = 8;
inline constexpr int kFewestCoupPoints = 2 * kRowTarget;
inline constexpr int kMostCoupPoints = 2 * (kRowTarget + kValues - 1);

enum class Row { noir, rouge };

inline constexpr std::array kRows{Row::noir, Row::rouge};

inline std::string_view name(Row row) { return row == Row::noir ? "noir" : "rouge"; }

// The outcome of a coup that ends on these totals; void if a row is short.
Outcome outcome_of(int noir_total, int rouge_total);

// Whether some order of these cards finishes a coup before the burn.
bool can_finish_coup(const Counts& counts, std::int64_t burn);

// A row with a missed card has more cards than it can hold, so its end should have been marked.
class UnmarkedRowEnd : public InputError {
 public:
  explicit UnmarkedRowEnd(
      Message message = "a missed card hides this row's total, and by now the row has ended")
      : InputError(std::move(message), Kind::row_over) {}
};

// A missed card is Card{}. It hides its row's total, so that row stays open until end_row().
class Coup {
 public:
  // These act on next_row(). On InputError nothing has changed.
  void add(const Card& card);
  void add_missed(std::int64_t cards);
  void end_row();
  void check_room(std::int64_t cards) const;  // throws as adding so many would

  [[nodiscard]] const std::vector<Card>& cards(Row row) const { return of(row).cards; }
  [[nodiscard]] int points_seen(Row row) const { return of(row).points; }
  [[nodiscard]] std::optional<int> total(Row row) const;  // nothing if a card of the row was missed
  [[nodiscard]] Row next_row() const { return of(Row::noir).ended ? Row::rouge : Row::noir; }
  [[nodiscard]] std::int64_t size() const;
  [[nodiscard]] bool started() const { return size() > 0; }
  [[nodiscard]] bool complete() const { return of(Row::rouge).ended; }
  [[nodiscard]] bool has_missed_card() const { return !total(Row::noir) || !total(Row::rouge); }
  [[nodiscard]] const Card& first_card() const { return cards(Row::noir).front(); }

  // Nothing if the coup is unfinished or a card of it was missed.
  [[nodiscard]] std::optional<Outcome> result() const;

  // Whether couleur won, rather than inverse. Nothing unless a row won and the first card's colour was seen.
  [[nodiscard]] std::optional<bool> couleur_won() const;

 private:
  struct DealtRow {
    std::vector<Card> cards;
    int points = 0;
    int missed = 0;
    bool ended = false;
  };

  [[nodiscard]] const DealtRow& of(Row row) const { return rows_[static_cast<std::size_t>(row)]; }
  DealtRow& open_row() { return rows_[static_cast<std::size_t>(next_row())]; }

  std::array<DealtRow, kRows.size()> rows_;
};

}  // namespace refait
