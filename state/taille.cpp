#include "state/taille.hpp"

#include <utility>

namespace refait {

std::optional<DealtCoup> Taille::apply(const Event& event) {
  if (event.kind == Event::Kind::shuffle) return shuffle();
  if (event.kind == Event::Kind::row_end) {
    end_row();
  } else if (event.kind == Event::Kind::burn || takes_as_burned(event)) {
    shoe_.take(Card{}, event.copies);
  } else {
    deal(event);
  }
  begun_ = true;
  if (!open_ || !open_->complete()) return std::nullopt;
  ++coups_dealt_;
  return std::exchange(open_, std::nullopt);
}

void Taille::deal(const Event& event) {
  Coup longer = rows();
  const Row row = longer.next_row();
  event.card.unseen() ? longer.add_missed(event.copies) : longer.add(event.card);
  std::optional<DealtCoup> begun;
  if (!open_) begun = DealtCoup{{}, number_, coups_dealt_ + 1, {shoe_}};
  shoe_.take(event.card, event.card.unseen() ? event.copies : 1);
  if (begun) open_ = std::move(begun);
  row_just_ended_ = longer.complete() || longer.next_row() != row;
  static_cast<Coup&>(*open_) = std::move(longer);
}

void Taille::end_row() {
  if (std::exchange(row_just_ended_, false)) return;
  open_ ? open_->end_row() : Coup().end_row();  // an empty coup refuses
}

std::optional<DealtCoup> Taille::shuffle() {
  if (std::exchange(begun_, false)) ++number_;
  shoe_ = fresh_;
  coups_dealt_ = 0;
  row_just_ended_ = false;
  return std::exchange(open_, std::nullopt);
}

}  // namespace refait
