#include "io/report/odds/shoe_report.hpp"

#include "io/report/taille/coup_report.hpp"
#include "io/text/plural.hpp"
#include "state/combinatorics.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

std::string shoe_summary(const Shoe& shoe) {
  if (shoe.is_infinite()) return "endless packs, drawn with replacement";
  std::string summary = counted(shoe.size(), "card");
  if (shoe.packs()) summary += " left of " + counted(*shoe.packs(), "pack");
  if (shoe.burn() > 0) summary += fmt::format(", of which {} unseen will not be dealt", shoe.burn());
  return summary;
}

// The mean number of each value. Empty if every card is as likely to be red as black.
std::vector<std::string> black_counts(const Shoe& shoe) {
  std::vector<std::string> counts;
  bool uneven = false;
  for (int value = 1; value <= kValues; ++value) {
    const std::int64_t count = shoe.counts()[value - 1];
    const mpq_class chance = shoe.black_chance(value);
    const mpq_class blacks = chance * big(count);
    counts.push_back(blacks.get_den() == 1 ? blacks.get_str() : fmt::format("{:.1f}", blacks.get_d()));
    uneven = uneven || (count > 0 && chance != mpq_class(1, 2));
  }
  if (!uneven) counts.clear();
  return counts;
}

Text shoe_text(const Shoe& shoe) {
  Text text;
  text.line({"Shoe: ", shoe_summary(shoe)});
  if (shoe.is_infinite()) return text;
  Cells values{"value", "A"};
  for (int value = 2; value <= kValues; ++value) values.emplace_back(value);
  Cells counts{"cards"};
  counts.insert(counts.end(), shoe.counts().begin(), shoe.counts().end());
  const std::vector<std::string> black = black_counts(shoe);
  text.row(values).row(counts);
  return black.empty() ? text : text.row(row_of({"black"}, black, Cell::figure));
}

std::string by_value_words(const Urn& urn) {
  std::string words = "; by value, ace first:";
  for (const std::int64_t count : urn.counts) words += fmt::format(" {}", count);
  return words;
}

}  // namespace

Text position_text(const GamePosition& position, Language language) {
  Text text = shoe_text(position.shoe);
  for (const Row row : kRows) {
    if (position.coup.cards(row).empty()) continue;
    text.line({row == Row::noir ? "Noir:  " : "Rouge: ", row_words(position.coup, row, language), " = ",
               position.coup.points_seen(row)});
  }
  return text;
}

std::string position_caption(const GamePosition& position, Language language) {
  std::string caption = "Shoe: " + shoe_caption(position.shoe);
  for (const Row row : kRows) {
    if (position.coup.cards(row).empty()) continue;
    caption += fmt::format("; {}: {} = {}", name(row), row_words(position.coup, row, language),
                           position.coup.points_seen(row));
  }
  return caption;
}

std::string shoe_caption(const Shoe& shoe) {
  if (shoe.is_infinite()) return shoe_summary(shoe);
  const std::string black = separated(black_counts(shoe), " ");
  return shoe_summary(shoe) + by_value_words(shoe.urn()) + (black.empty() ? "" : "; black: " + black);
}

std::string urn_caption(const Urn& urn) {
  const std::string cards = urn.replacement ? "Drawn with replacement" : counted(urn.size(), "card");
  return cards + (urn.burn > 0 ? fmt::format(", {} of them burned", urn.burn) : "") + by_value_words(urn);
}

}  // namespace refait
