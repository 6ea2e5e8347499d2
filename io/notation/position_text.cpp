#include "io/notation/position_text.hpp"

#include "io/notation/counts.hpp"
#include "io/notation/unicode.hpp"
#include "solver/support/memory_budget.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

// A failed export leaves an empty file, which would pass for a fresh shoe.
void read_copies(const TextInput& input, const CardReading& reading,
                 const std::function<void(const Card&, std::int64_t)>& use) {
  if (!input.open) return;
  TextSource source = input.open();
  const std::string name = source.name();
  bool empty_file = source.is_file();
  for_each_card(std::move(source), reading, [&](const Card& card, std::int64_t copies) {
    empty_file = false;
    use(card, copies);
  });
  if (empty_file) reading.warn(fmt::format("{}: {} holds no cards", input.name, name));
}

Shoe described_shoe(const PositionText& text) {
  Shoe shoe;
  if (text.counts_read) {
    shoe = Shoe::of_counts(*text.counts_read);
  } else if (text.counts.open) {
    shoe = Shoe::of_counts(read_counts(text.counts.open(), text.warn));
  } else if (text.remaining.open) {
    read_copies(text.remaining, {CardUse::remaining, text.language, {}, text.warn},
                std::bind_front(&Shoe::add, &shoe));
  } else {
    shoe = text.before_seen ? *text.before_seen : text.packs ? Shoe::of_packs(*text.packs) : Shoe::infinite();
    Shoe fresh = shoe;
    fresh.add_burn(text.burn);
    read_copies(text.seen, {CardUse::seen, text.language, std::move(fresh), text.warn},
                std::bind_front(&Shoe::take, &shoe));
  }
  shoe.add_burn(text.burn);
  if (shoe.is_infinite() && (text.seen.open || text.burn > 0))
    text.warn("endless packs put every card back, so the cards seen and the burn change nothing");
  return shoe;
}

void warn_of_large_burn(const Urn& urn, const Warn& warn) {
  if (urn.burn <= urn.size()) return;
  warn(fmt::format("the burn of {} is more than the {} cards left, so none can be dealt", urn.burn,
                   urn.size()));
}

bool has_rows(const PositionText& text) { return text.noir.open || text.rouge.open; }

Situation with_rows(Situation position, const PositionText& text) {
  for (const Row row : kRows) {
    read_cards(row == Row::noir ? text.noir : text.rouge, text.language, text.warn,
               [&](const Card& card) { position.deal(row, card); });
  }
  return position;
}

}  // namespace

void read_cards(const TextInput& input, Language language, const Warn& warn,
                const std::function<void(const Card&)>& use) {
  read_copies(input, {CardUse::other, language, {}, warn}, [&use](const Card& card, std::int64_t copies) {
    for (; copies > 0; --copies) use(card);
  });
}

Shoe read_fresh_shoe(const PositionText& text) {
  Shoe shoe = described_shoe(text);
  warn_of_large_burn(shoe.urn(), text.warn);
  return shoe;
}

Situation read_position(const PositionText& text) {
  LogReader logs(text.logs, described_shoe(text), text.language, text.warn);
  while (logs.next()) continue;
  Situation position = with_rows(logs.position(), text);
  warn_of_large_burn(position.shoe.urn(), text.warn);
  return position;
}

Urn read_urn(const PositionText& text) {
  if (!text.counts.open || !text.logs.empty() || has_rows(text)) return read_position(text).shoe.urn();
  Urn urn{read_urn_counts(text.counts.open(), text.warn), text.burn};
  warn_of_large_burn(urn, text.warn);
  return urn;
}

PositionText remembering(PositionText text) {
  const auto remember = [](OpenText& open) {
    if (!open) return;
    open = [first = open, kept = std::make_shared<std::optional<std::pair<std::string, std::string>>>()] {
      if (!*kept) {
        TextSource source = first();
        if (!source.is_file()) return source;
        std::string bytes;
        while (const auto line = source.next_line()) {
          bytes += to_utf8(*line) + '\n';
          if (bytes.size() > kMaxLineBytes)
            throw LimitError(fmt::format("{}: past the limit of {} bytes", source.name(), kMaxLineBytes));
        }
        kept->emplace(source.name(), std::move(bytes));
      }
      return TextSource::of_bytes((*kept)->first, (*kept)->second);
    };
  };
  for (TextInput* input : {&text.counts, &text.remaining, &text.seen, &text.noir, &text.rouge})
    remember(input->open);
  std::ranges::for_each(text.logs, remember);
  return text;
}

SeriesStudy read_series_shoes(const PositionText& text) {
  if (text.logs.empty()) return {read_urn(text)};
  LogReader logs(text.logs, read_fresh_shoe(text), text.language, text.warn);
  const RunDown coups = shoes_before(logs);
  const Urn left = (has_rows(text) ? with_rows(logs.position(), text).shoe : logs.taille().shoe()).urn();
  if (left.size() == 0 && !coups.empty()) {
    text.warn("the log leaves no card, so the full series is for the shoe before its last coup");
    return {coups.back().urn, coups};
  }
  if (logs.taille().open_coup())
    text.warn("the log ends inside a coup; the full series is for new rows from the cards now left");
  return {left, coups};
}

ShoeFamily read_listed_shoes(TextSource source, std::uint64_t max_memory, const Warn& warn) {
  std::vector<TableShoe> shoes;
  MemoryBudget memory(max_memory);
  const auto add = [&](const ListedShoe& shoe) {
    // A vector that grows holds its old and its new memory at once.
    memory.claim(static_cast<double>(2 * sizeof(TableShoe) + shoe.label.size()));
    shoes.push_back({shoe.counts, shoe.label});
  };
  for_each_listed_shoe(std::move(source), add, warn);
  return ShoeFamily::listed(std::move(shoes));
}

}  // namespace refait
