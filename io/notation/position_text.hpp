// A shoe and a coup in progress, from what the user wrote about them.
#pragma once

#include "io/notation/log_reader.hpp"
#include "solver/series/run_down.hpp"
#include "solver/tables/shoe_family.hpp"

namespace refait {

struct TextInput {
  std::string name{};  // the front end's own, for messages
  OpenText open{};     // empty if it was not given
};

// The shoe is the counts, or else the remaining cards, or else the packs less the cards seen.
struct PositionText {
  TextInput counts{}, remaining{}, seen{};
  std::optional<std::int64_t> packs = kDefaultPacks;  // nothing for endless packs
  std::int64_t burn = 0;
  std::vector<OpenText> logs{};  // of what was dealt from that shoe
  TextInput noir{}, rouge{};     // dealt after the logs
  Language language = Language::english;
  Warn warn = [](std::string_view) {};
  std::optional<Counts> counts_read{};  // instead of the text of the counts
  std::optional<Shoe> before_seen{};    // instead of the packs
};

// The shoe before the logs and the rows, from which each taille starts.
Shoe read_fresh_shoe(const PositionText& text);

Situation read_position(const PositionText& text);

// The same text, whose files are read only once however often it is used, so that they may be pipes.
PositionText remembering(PositionText text);

// As read_position's shoe, but the counts may give 1 to 100 values if no card is dealt from them.
Urn read_urn(const PositionText& text);

// As read_urn, with the shoe before each coup of the logs if there are any.
SeriesStudy read_series_shoes(const PositionText& text);

// Hands over each card of an input in order, once for each copy.
void read_cards(const TextInput& input, Language language, const Warn& warn,
                const std::function<void(const Card&)>& use);

// A table's list. Throws LimitError as soon as it outgrows the memory.
ShoeFamily read_listed_shoes(TextSource source, std::uint64_t max_memory, const Warn& warn);

}  // namespace refait
