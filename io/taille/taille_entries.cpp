#include "io/taille/taille_entries.hpp"

#include <algorithm>

#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::size_t kMostOthersListed = 24;

bool is_counted_burn(const Event& event) { return event.kind == Event::Kind::burn && event.card.unseen(); }

bool is_as_entered(const Repair& repair, const LogEntry& entry) {
  const Event& like = *repair.like;
  const Event& event = *entry.event;
  if (like.kind == Event::Kind::burn) {
    if (event.kind != like.kind) return false;
    if (!repair.any_burn) return event.card == like.card && event.copies == like.copies;
    return repair.entries.empty() || is_counted_burn(event) == is_counted_burn(*repair.entries[0].event);
  }
  if (like.card.unseen()) return event.kind == like.kind && event.card.unseen();
  // `fix 1` is not about an ace that was typed as A.
  return event.card == like.card && (!repair.address || is_digit(fold_token(entry.word.text)[0]));
}

// An address names a whole entry, but a card names only itself. So after `burn 7h`, `fix 7h 8h` leaves the
// card burned, and after `?*2`, `fix ? 9` leaves one card missed.
std::vector<LogEntry> put_for_card(const Repair& repair, LogEntry old) {
  std::vector<LogEntry> entries = repair.entries;
  if (repair.like->kind != Event::Kind::card) return entries;
  if (old.event->kind == Event::Kind::burn && entries.size() == 1 &&
      entries[0].event->kind == Event::Kind::card)
    entries[0].event->kind = Event::Kind::burn;
  old.event->copies -= repair.like->copies;
  if (old.event->copies > 0) entries.insert(entries.begin(), std::move(old));
  return entries;
}

// The cards that the refused one may be, and those that any of them may be, since a vague card can take its
// place.
bool competes(const Card& card, const Card& refused, const std::vector<Event>& events) {
  if (card.unseen() || refused.unseen() || card.value() != refused.value()) return false;
  return std::ranges::any_of(events, [&](const Event& other) {
    return !other.card.unseen() && other.card.may_be(refused) && other.card.may_be(card);
  });
}

}  // namespace

void TailleEntries::add(LogEntry entry) {
  if (entry.event->kind == Event::Kind::shuffle) {
    *this = {};
  } else if (all_kept_ && entries_.size() < kMaxTailleEntries) {
    entries_.push_back(std::make_shared<LogEntry>(std::move(entry)));
  } else {
    entries_ = {};
    all_kept_ = false;
  }
}

void TailleEntries::check_all_kept() const {
  if (all_kept_) return;
  throw LimitError(
      say("a taille past the limit of {} cards and marks cannot be listed or repaired", kMaxTailleEntries));
}

std::optional<std::size_t> TailleEntries::latest(const std::function<bool(const LogEntry&)>& fits) const {
  for (std::size_t index = size(); index-- > 0;) {
    if (fits(*entries_[index])) return index;
  }
  return std::nullopt;
}

std::optional<std::size_t> TailleEntries::index_of(const Address& address) const {
  Address here;
  for (std::size_t index = 0; index < size(); ++index) {
    here = here.of_next(*entries_[index]->event);
    if (here == address) return index;
  }
  return std::nullopt;
}

// `fix 7` may mean a card entered as 7, the seventh card, or a seven with a suit, in that order.
std::optional<std::size_t> TailleEntries::find(const Repair& repair) const {
  std::optional<std::size_t> index;
  if (repair.like) index = latest([&](const LogEntry& entry) { return is_as_entered(repair, entry); });
  if (!index && repair.address) index = index_of(*repair.address);
  if (index || !repair.like || repair.like->kind != Event::Kind::card) return index;
  return latest([&](const LogEntry& entry) {
    return !entry.event->card.unseen() && entry.event->card.may_be(repair.like->card);
  });
}

Repaired TailleEntries::repair(const LogEntry& entry, Language language) {
  const Repair& repair = *entry.repair;
  const std::size_t index = blame_token(entry.word.place, entry.word.text, [&] {
    check_all_kept();
    const auto found = find(repair);
    if (!found)
      throw InputError(
          "this taille has no such entry; 'history' lists them, and a repair cannot reach past a shuffle");
    if (size() - 1 + repair.entries.size() > kMaxTailleEntries)
      throw LimitError(say("past the limit of {} cards and marks", kMaxTailleEntries));
    return *found;
  });
  const Event old = *entries_[index]->event;
  Repaired repaired{{}, event_words(old, language), {}, index};
  for (const Event& event : events(index + 1)) repaired.address = repaired.address.of_next(event);

  const bool by_address = repair.address == repaired.address;
  std::vector<std::shared_ptr<const LogEntry>> replacement;
  for (LogEntry& now : by_address ? std::vector(repair.entries) : put_for_card(repair, *entries_[index])) {
    repaired.now.append(repaired.now.empty() ? "" : " ").append(event_words(*now.event, language));
    replacement.push_back(std::make_shared<LogEntry>(std::move(now)));
  }
  if (replacement.empty()) repaired.now.append("-");
  const auto after = entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
  entries_.insert(after, replacement.begin(), replacement.end());
  return repaired;
}

Taille TailleEntries::deal(Taille taille, CoupPlaces& places) const {
  for (const auto& entry : entries_) apply_entry(*entry, taille, places);
  return taille;
}

std::vector<Event> TailleEntries::events(std::size_t count) const {
  std::vector<Event> first;
  first.reserve(count);
  for (std::size_t index = 0; index < count; ++index) first.push_back(*entries_[index]->event);
  return first;
}

std::vector<PlacedCoup> TailleEntries::layout(const Taille& start) const {
  check_all_kept();
  return lay_out(start, events(size()));
}

void TailleEntries::explain(const TooManyCards& error, const Taille& start, std::size_t entries,
                            Language language, Lines lines) const {
  Message message = error.message();
  std::vector<Address> others;
  const std::vector<Event> earlier = events(entries);
  for (const PlacedCoup& coup : lay_out(start, earlier)) {
    for (const auto& [event, address, row] : coup.events) {
      if (!competes(event.card, error.card(), earlier)) continue;
      others.push_back(address);
      if (others.size() > kMostOthersListed) continue;
      const std::int64_t line = lines == Lines::named ? entries_[*index_of(address)]->word.place.line : 0;
      message = say("{}{} card {} ({}, coup {}, {}{})", message,
                    Message(others.size() == 1 ? "; entered before as" : ","), address.number,
                    card_word(event.card, language), coup.number, wording(row ? name(*row) : "burned"),
                    lines == Lines::named ? say(", line {}", line) : "");
    }
  }
  if (others.size() > kMostOthersListed)
    message = say("{} and {} more", message, others.size() - kMostOthersListed);
  if (error.card().unseen() && std::ranges::any_of(earlier, is_counted_burn))
    message = say("{}; if fewer were burned than was entered, write 'fix burn' and their number", message);
  throw TooManyAfter(message, error.card(), std::move(others));
}

}  // namespace refait
