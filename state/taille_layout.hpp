// Every event of a taille in its coup and row, with the number by which a repair names it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "state/taille.hpp"

namespace refait {

// Cards count from 1, and a burn or a run of missed cards counts as one. A row's end and a coup's start are
// marks, which take no number, so that typing them or not changes none.
struct Address {
  std::int64_t number = 0;
  std::int64_t mark = 0;  // the first mark after that number is 1

  [[nodiscard]] Address of_next(const Event& event) const;
  [[nodiscard]] std::string name() const;  // "@12" or "@12+1"

  bool operator==(const Address&) const = default;
};

struct PlacedEvent {
  Event event;
  Address address;
  std::optional<Row> row;  // nothing for a burn or a coup's start
};

struct PlacedCoup : DealtCoup {
  std::vector<PlacedEvent> events{};
};

// The last coup is the current one, which may have no card yet. No event may be a shuffle. Throws as
// Taille::apply does.
std::vector<PlacedCoup> lay_out(Taille taille, std::span<const Event> events);

}  // namespace refait
