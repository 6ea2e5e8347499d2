#include "state/taille_layout.hpp"

#include <utility>

#include "state/format.hpp"

namespace refait {

Address Address::of_next(const Event& event) const {
  const bool is_mark = event.kind == Event::Kind::row_end || event.kind == Event::Kind::coup_start;
  return is_mark ? Address{number, mark + 1} : Address{number + 1};
}

std::string Address::name() const {
  return mark == 0 ? fmt::format("@{}", number) : fmt::format("@{}+{}", number, mark);
}

std::vector<PlacedCoup> lay_out(Taille taille, std::span<const Event> events) {
  std::vector<PlacedCoup> coups;
  std::vector<PlacedEvent> current;
  Address address;
  std::optional<Row> row_of_last_card;
  for (const Event& event : events) {
    address = address.of_next(event);
    const bool dealt = event.kind == Event::Kind::card && !taille.takes_as_burned(event);
    const bool ends_row = event.kind == Event::Kind::row_end;
    const bool was_open = taille.open_coup().has_value();
    if (dealt) row_of_last_card = taille.rows().next_row();
    auto ended = taille.apply(event);
    if (ended && !ended->complete())
      coups.push_back({*std::exchange(ended, std::nullopt), std::exchange(current, {})});
    (ends_row && !was_open ? coups.back().events : current)
        .push_back({event, address, dealt || ends_row ? row_of_last_card : std::nullopt});
    if (ended) coups.push_back({std::move(*ended), std::exchange(current, {})});
  }
  coups.push_back({taille.current_coup(), std::move(current)});
  return coups;
}

}  // namespace refait
