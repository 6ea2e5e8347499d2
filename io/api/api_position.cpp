#include "io/api/bridge.hpp"

namespace refait {
namespace {

Position position_of(requests::GameFields game) {
  requests::PositionRequest request;
  request.game = std::move(game);
  requests::Context context;
  return PositionAccess::wrap(requests::answer(request, context).position);
}

TextOrFile typed_cards(std::string_view cards) { return TextOrFile::typed(std::string(cards)); }

}  // namespace

Position::Position(State state) : state_(std::make_shared<const State>(std::move(state))) {}

Position Position::of_packs(std::int64_t packs) { return position_of({.house = {{packs}}}); }
Position Position::of_endless_packs() { return position_of({.house = {{std::nullopt}}}); }

Position Position::of_counts(const Counts& counts) {
  return position_of({.counts = {.numbers = Given::Wholes(counts.begin(), counts.end())}});
}

Position Position::of_cards(std::string_view remaining, Language language) {
  return position_of({.remaining = typed_cards(remaining), .language = language});
}

Position& Position::see(std::string_view cards, Language language) {
  return *this = position_of({.start = *state_, .seen = typed_cards(cards), .language = language});
}

Position& Position::deal(std::string_view cards, Language language) {
  return *this = position_of({.start = *state_, .next_cards = typed_cards(cards), .language = language});
}

Position& Position::burn(std::int64_t cards) {
  return *this = position_of({.house = {{.burn = cards}}, .start = *state_});
}

Position& Position::clear_rows() { return *this = Position(State{{state_->shoe}}); }

std::optional<Counts> Position::counts() const {
  const Shoe& shoe = state_->shoe;
  return shoe.is_infinite() ? std::nullopt : std::optional(shoe.counts());
}

int Position::noir_total() const { return state_->coup.points_seen(Row::noir); }
int Position::rouge_total() const { return state_->coup.points_seen(Row::rouge); }

}  // namespace refait
