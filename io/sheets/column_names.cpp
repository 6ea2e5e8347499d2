#include "io/sheets/column_names.hpp"

#include "io/sheets/calls.hpp"
#include "io/sheets/vocabulary.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

using ColumnRole = SheetColumn::Role;

ColumnRole role_of(Senses senses) {
  using namespace sense;
  constexpr std::uint64_t kAnyCards = card | cards;
  constexpr std::uint64_t kCounter = number | index;
  constexpr std::uint64_t kEitherRow = noir | rouge;
  const bool both_rows = senses.any(noir) && senses.any(rouge);
  senses.bits &= ~(first | second | dealt);
  if (senses.are(shuffle | fresh, taille | packs) || senses.bits == (shuffle | hour))
    return ColumnRole::shuffle;
  if (senses.are(taille | venue | shuffle, kCounter | digits | label)) return ColumnRole::taille;
  if (senses.are(label)) return ColumnRole::label;
  if (senses.any(remark | label | date | hour)) {
    const bool of_shoe = senses.any(shuffle | burn | taille | (senses.any(date) ? 0 : venue));
    if (of_shoe || senses.any(kAnyCards | kEitherRow | total | result)) return ColumnRole::unknown;
    if (senses.any(date) && !senses.any(remark)) return ColumnRole::date;
    return senses.are(hour, fresh | coup) ? ColumnRole::time : ColumnRole::remark;
  }
  if (senses.are(coup, kCounter | taille)) return ColumnRole::coup;
  if (senses.are(burn, kAnyCards | number | copies)) return ColumnRole::burn;
  if (senses.are(result, colour | inverse | row | coup | (both_rows ? kEitherRow : 0)))
    return ColumnRole::result;
  if (senses.are(total | points, kEitherRow | row | running | digits))
    return both_rows ? ColumnRole::result : ColumnRole::total;
  if (senses.are(kAnyCards | seen | left, digits | coup | row) ||
      senses.are(kAnyCards, kEitherRow | row | digits))
    return ColumnRole::cards;
  if (senses.are(kEitherRow, row | digits)) return both_rows ? ColumnRole::unknown : ColumnRole::cards;
  if (senses.are(kCounter, digits | card | row | coup) || senses.bits == (number | kAnyCards))
    return ColumnRole::index;
  if (senses.are(rank, kAnyCards)) return ColumnRole::rank;
  if (senses.are(suit, kAnyCards)) return ColumnRole::suit;
  if (senses.are(colour, inverse | kAnyCards)) return ColumnRole::colour;
  if (senses.are(copies | number, kAnyCards | seen | left)) return ColumnRole::copies;
  if (senses.are(row)) return ColumnRole::side;
  return senses.are(copies | number, kAnyCards | kEitherRow | running | seen | left) ? ColumnRole::remark
                                                                                     : ColumnRole::unknown;
}

// The fields of refait's own reports, which number the counts from 0.
std::optional<SheetColumn> exported_column(const SheetCell& heading) {
  const std::u32string name = fold_token(heading.text);
  std::u32string_view path = name;
  if (path == U"coups_dealt") return SheetColumn{ColumnRole::tracker_output, heading};
  if (path == U"log_before") return SheetColumn{ColumnRole::log_before, heading};
  if (path == U"log_after") return SheetColumn{ColumnRole::log_after, heading};
  for (const std::u32string_view outer : {U"before.", U"shoe."}) {
    if (path.starts_with(outer)) path.remove_prefix(outer.size());
  }
  if (name.ends_with(U"shoe.burn")) return SheetColumn{ColumnRole::shoe_burn, heading};
  if (const auto index = path.starts_with(U"counts.") ? count_or_nothing(path.substr(7)) : std::nullopt)
    return SheetColumn{
        .role = ColumnRole::shoe_count, .heading = heading, .value = static_cast<int>(*index) + 1};
  if (name.starts_with(U"before.")) return SheetColumn{ColumnRole::remark, heading};
  return std::nullopt;
}

}  // namespace

SheetColumn parse_column(const SheetCell& heading, bool letters_name_rows) {
  if (auto column = exported_column(heading)) return std::move(*column);
  if (heading.text.empty()) return {ColumnRole::unnamed, heading};
  if (heading.text.size() > 2 * kLongestQuote) return {ColumnRole::unknown, heading};
  const Senses senses(heading.text, letters_name_rows);
  SheetColumn column{role_of(senses), heading};
  if (column.role == ColumnRole::unknown && outcome_called(heading.text)) column.role = ColumnRole::tick;
  if (senses.any(sense::noir) != senses.any(sense::rouge))
    column.row = senses.any(sense::noir) ? Row::noir : Row::rouge;
  if (senses.any(sense::seen) != senses.any(sense::left))
    column.use = senses.any(sense::seen) ? CardUse::seen : CardUse::remaining;
  column.numbered = senses.any(sense::digits);
  column.single = column.numbered || (senses.any(sense::card) && !senses.any(sense::cards));
  column.ambiguous = senses.are(sense::noir | sense::rouge, sense::row | sense::first | sense::second) ||
                     senses.are(sense::number, sense::cards) || senses.are(sense::points);
  return column;
}

}  // namespace refait
