// Follows cards in dealing order, and cuts them into rows, coups and tailles.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "io/taille/log_entries.hpp"
#include "state/position.hpp"

namespace refait {

struct LoggedRow {
  std::vector<Card> cards{};  // a missed one is Card{}
  bool ended = false;

  [[nodiscard]] int missed() const;
  [[nodiscard]] int seen_points() const;
  [[nodiscard]] std::optional<int> total() const;  // nothing if a card was missed
};

struct LoggedCoup {
  std::int64_t taille = 1;  // both count from 1
  std::int64_t number = 1;  // within the taille
  Place place{};            // of its first card
  Situation before{};
  std::array<LoggedRow, 2> rows{};
  std::optional<Place> first_missed{};  // of a `?` inside the coup

  [[nodiscard]] const LoggedRow& row(Row row) const { return rows[static_cast<std::size_t>(row)]; }
  [[nodiscard]] std::int64_t size() const;
  [[nodiscard]] bool complete() const { return row(Row::rouge).ended; }

  // Nothing if the coup is unfinished or a card of it was missed.
  [[nodiscard]] std::optional<Outcome> result() const;

  // Whether couleur won, rather than inverse. Nothing unless a row won and the first card's colour was seen.
  [[nodiscard]] std::optional<bool> couleur_won() const;
};

// A `?` between coups is a burned card. One inside a coup hides its row's total, so that row runs until a
// `/`; the card then counts as burned.
class Dealing {
 public:
  // Every taille starts from this shoe.
  explicit Dealing(const Shoe& fresh, std::int64_t first_taille = 1);

  // Returns the coup that the entry completes, or the unfinished one that a shuffle abandons. On an error,
  // which names the entry and its place, nothing has changed.
  std::optional<LoggedCoup> apply(const LogEntry& entry);

  // Whether this is a `?` between coups, which may instead have been the next coup's first card.
  [[nodiscard]] bool takes_as_burned(const LogEntry& entry) const {
    return entry.kind == LogEntry::Kind::card && entry.card.unseen() && !open_;
  }

  [[nodiscard]] const Shoe& shoe() const { return shoe_; }
  [[nodiscard]] const std::optional<LoggedCoup>& open_coup() const { return open_; }
  [[nodiscard]] std::int64_t taille() const { return taille_; }
  [[nodiscard]] std::int64_t coups_dealt() const { return coups_dealt_; }  // in this taille
  [[nodiscard]] bool taille_begun() const { return begun_; }

  // Throws InputError if a card of the open coup was missed.
  [[nodiscard]] Situation position() const;

 private:
  void add_card(const LogEntry& entry);
  void add_missed(const LogEntry& entry);
  void end_row();
  std::optional<LoggedCoup> shuffle();
  LoggedRow& open_row();
  void check_room(const LoggedRow& row, std::int64_t cards) const;

  Shoe fresh_;
  Shoe shoe_;
  std::optional<LoggedCoup> open_;
  std::int64_t taille_;
  std::int64_t coups_dealt_ = 0;
  bool begun_ = false;
  bool row_just_ended_ = false;  // so a `/` may come
};

}  // namespace refait
