#include "io/taille/dealing.hpp"

#include <algorithm>
#include <utility>

#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {

int LoggedRow::missed() const { return static_cast<int>(std::ranges::count_if(cards, &Card::unseen)); }

int LoggedRow::seen_points() const {
  int points = 0;
  for (const Card& card : cards) points += card.value();
  return points;
}

std::optional<int> LoggedRow::total() const {
  return missed() == 0 ? std::optional(seen_points()) : std::nullopt;
}

std::int64_t LoggedCoup::size() const { return std::ssize(rows[0].cards) + std::ssize(rows[1].cards); }

std::optional<Outcome> LoggedCoup::result() const {
  if (!complete() || first_missed) return std::nullopt;
  return outcome_of(row(Row::noir).seen_points(), row(Row::rouge).seen_points());
}

std::optional<bool> LoggedCoup::couleur_won() const {
  const auto outcome = result();
  if (outcome != Outcome::noir && outcome != Outcome::rouge) return std::nullopt;
  const Colour first = row(Row::noir).cards.front().colour;
  if (first == Colour::unknown) return std::nullopt;
  return (first == Colour::black) == (outcome == Outcome::noir);
}

Dealing::Dealing(const Shoe& fresh, std::int64_t first_taille)
    : fresh_(fresh), shoe_(fresh), taille_(first_taille) {}

std::optional<LoggedCoup> Dealing::apply(const LogEntry& entry) {
  if (entry.kind == LogEntry::Kind::comment) return std::nullopt;
  if (entry.kind == LogEntry::Kind::shuffle) return shuffle();
  blame_token(entry.word.place, entry.word.text, [&] {
    if (entry.kind == LogEntry::Kind::row_end) {
      end_row();
    } else if (!entry.card.unseen()) {
      add_card(entry);
    } else if (entry.kind == LogEntry::Kind::card && open_) {
      add_missed(entry);
    } else {
      shoe_.take(Card{}, entry.copies);
    }
  });
  begun_ = true;
  if (!open_ || !open_->complete()) return std::nullopt;
  ++coups_dealt_;
  return std::exchange(open_, std::nullopt);
}

Situation Dealing::position() const {
  Situation position{shoe_};
  if (!open_) return position;
  if (open_->first_missed) {
    refuse_at(*open_->first_missed,
              "the '?' inside the last coup leaves its rows unknown, so it has no odds; write the card's "
              "value, or finish the coup with '/' after that row");
  }
  for (const LoggedRow& row : open_->rows) {
    for (const Card& card : row.cards) position.coup.add(card);
  }
  return position;
}

LoggedRow& Dealing::open_row() { return open_->rows[open_->rows[0].ended ? 1 : 0]; }

// A missed card is worth at least 1, so the row cannot go on for ever.
void Dealing::check_room(const LoggedRow& row, std::int64_t cards) const {
  if (row.seen_points() + row.missed() + cards - 1 < kRowTarget) return;
  if (row.missed() == 0) throw InputError("the row would have passed 30 before the last of these cards");
  throw InputError(
      fmt::format("the '?' inside this coup ({}) leaves its rows unknown, and by now that row has ended; put "
                  "'/' where it did, or write the card's value",
                  open_->first_missed->name()));
}

void Dealing::add_card(const LogEntry& entry) {
  if (open_) {
    check_room(open_row(), 1);
    shoe_.take(entry.card);
  } else {
    LoggedCoup coup{taille_, coups_dealt_ + 1, entry.word.place, {shoe_}};
    shoe_.take(entry.card);
    open_ = std::move(coup);
  }
  LoggedRow& row = open_row();
  row.cards.push_back(entry.card);
  row.ended = row_just_ended_ = row.total() >= kRowTarget;
}

void Dealing::add_missed(const LogEntry& entry) {
  LoggedRow& row = open_row();
  check_room(row, entry.copies);
  shoe_.take(Card{}, entry.copies);
  row.cards.insert(row.cards.end(), entry.copies, Card{});
  if (!open_->first_missed) open_->first_missed = entry.word.place;
  row_just_ended_ = false;
}

void Dealing::end_row() {
  if (std::exchange(row_just_ended_, false)) return;
  if (!open_ || open_row().cards.empty())
    throw InputError("no row ends here, since none has begun; remove it");
  LoggedRow& row = open_row();
  const int most = row.seen_points() + kValues * row.missed();
  if (most < kRowTarget) {
    throw InputError(fmt::format(
        "no row ends here: {} stands at {}{} and must pass 30; look for a card left out or mistyped",
        name(open_->rows[0].ended ? Row::rouge : Row::noir), most, row.missed() > 0 ? " at most" : ""));
  }
  row.ended = true;
}

std::optional<LoggedCoup> Dealing::shuffle() {
  if (std::exchange(begun_, false)) ++taille_;
  shoe_ = fresh_;
  coups_dealt_ = 0;
  row_just_ended_ = false;
  return std::exchange(open_, std::nullopt);
}

}  // namespace refait
