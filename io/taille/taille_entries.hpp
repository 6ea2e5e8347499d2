// The entries of one taille, kept so that they can be listed and repaired.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "io/notation/log_entries.hpp"

namespace refait {

// What a repair did, in a log's words.
struct Repaired {
  Address address;
  std::string was;
  std::string now;        // "-" for nothing
  std::size_t first = 0;  // the index of the first entry that changed
};

// A taille of more than kMaxTailleEntries is only counted, so memory does not grow with it.
class TailleEntries {
 public:
  // The entry has an event. A shuffle starts afresh.
  void add(LogEntry entry);

  // Whether the cards still make a taille is for deal() to say. After an error nothing has changed.
  Repaired repair(const LogEntry& entry, Language language);

  [[nodiscard]] bool all_kept() const { return all_kept_; }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const LogEntry& operator[](std::size_t index) const { return *entries_[index]; }

  // Both start from a taille in which nothing is dealt. The layout throws LimitError unless all are kept.
  [[nodiscard]] Taille deal(Taille taille, CoupPlaces& places) const;
  [[nodiscard]] std::vector<PlacedCoup> layout(const Taille& start) const;

  // Throws the error again, with where the other such cards are among the first entries, so many of them.
  enum class Lines { unnamed, named };
  [[noreturn]] void explain(const TooManyCards& error, const Taille& start, std::size_t entries,
                            Language language, Lines lines) const;

 private:
  void check_all_kept() const;
  [[nodiscard]] std::vector<Event> events(std::size_t count) const;
  [[nodiscard]] std::optional<std::size_t> latest(const std::function<bool(const LogEntry&)>& fits) const;
  [[nodiscard]] std::optional<std::size_t> index_of(const Address& address) const;
  [[nodiscard]] std::optional<std::size_t> find(const Repair& repair) const;

  std::vector<std::shared_ptr<const LogEntry>> entries_;  // a tracker has a copy for each undo
  bool all_kept_ = true;
};

// With the cards that it may be one too many after.
class TooManyAfter : public TooManyCards {
 public:
  TooManyAfter(const Message& message, const Card& card, std::vector<Address> others)
      : TooManyCards(message, card), others_(std::make_shared<std::vector<Address>>(std::move(others))) {}

  [[nodiscard]] const std::vector<Address>& others() const { return *others_; }

 private:
  std::shared_ptr<std::vector<Address>> others_;  // copying an exception must not throw
};

}  // namespace refait
