#include "io/sheets/log_columns.hpp"

#include <algorithm>

#include "io/sheets/vocabulary.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::size_t kMostColumnsOfALog = 500;

// `C7` is a card in another notation, unless the headings run `C1`, `C2` and so on.
bool could_be_cards(const LogColumns& header) {
  std::vector<std::u32string_view> numbered;
  for (const SheetColumn& column : header.columns) {
    const std::u32string& text = column.heading.text;
    const std::vector<CardCopies> cards =
        cards_or_nothing(text.substr(0, text.find(U' ')), Language::english);
    if (!cards.empty() && cards[0].card.suit != Suit::unknown) return true;
    if (column.role == SheetColumn::Role::cards && column.numbered &&
        (header.columns.size() == 1 || could_be_card(text)))
      numbered.emplace_back(text);
  }
  return !numbered.empty() && (numbered.size() < 2 || !numbered[0].ends_with(U'1'));
}

bool heads_cards(const SheetRow& row, char32_t delimiter, bool in_comment, Language language) {
  using enum SheetColumn::Role;
  const auto is_cards = [&](const SheetCell& cell) { return is_log_words(cell.text, language); };
  if (row.size() > kMostColumnsOfALog || std::ranges::all_of(filled_cells(row), is_cards)) return false;
  const LogColumns header(row, delimiter, {});
  // Without delimiters, a header is told from a title by having no other words.
  const auto is_other = [&](const SheetColumn& column) {
    return delimiter == U' ' && (column.role == unknown || column.use);
  };
  if (could_be_cards(header) || std::ranges::any_of(header.columns, is_other)) return false;
  const auto names = [&](Row one) { return header.has(cards, one) || header.has(total, one); };
  if (names(Row::noir) && names(Row::rouge)) return true;
  // A comment may only describe a log, as `# cards, dealer Jean` does.
  return !in_comment && (header.lists_cards() || header.has(result) ||
                         (header.has(total) && !names(Row::noir) && !names(Row::rouge)));
}

}  // namespace

LogColumns::LogColumns(const SheetRow& row, char32_t its_delimiter, std::string name)
    : delimiter(its_delimiter), source(std::move(name)) {
  const bool letters_name_rows = std::ranges::any_of(row, [](const SheetCell& cell) {
    return std::ranges::count(plain_words(std::u32string_view(cell.text).substr(0, kLongestQuote)), "r") > 0;
  });
  for (const SheetCell& cell : row) columns.push_back(parse_column(cell, letters_name_rows));
  // The French `rang` is a row beside cards, and otherwise a rank.
  const bool beside_no_cards = !has(cards) && (has(suit) || has(colour) || has(rank));
  for (SheetColumn& column : columns) {
    if (beside_no_cards && fold_token(column.heading.text) == U"rang") column.role = rank;
  }
}

void LogColumns::settle(const SheetRow& first_row, const CardReading& reading) {
  tell_cards_from_scores(first_row);
  choose_cards(reading.use);
  give_totals_their_rows();
  for (SheetColumn& column : columns) check(column, reading.warn);
}

Message LogColumns::of_column(const SheetColumn& column, const Message& cause) const {
  const SheetCell& heading = column.heading;
  return at({source, heading.line, heading.column},
            say("the column {} {}", quote_token(heading.text), cause));
}

// Under a bare `noir` and `rouge`, one tick makes them columns of ticks, and numbers alone columns of
// totals.
void LogColumns::tell_cards_from_scores(const SheetRow& first_row) {
  const auto text = [&](std::size_t at) { return at < first_row.size() ? first_row[at].text : U""; };
  std::vector<SheetColumn*> bare;
  std::vector<std::u32string> filled;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    SheetColumn& column = columns[at];
    const bool goes_on = at + 1 < columns.size() && columns[at + 1].role == unnamed && !text(at + 1).empty();
    const bool is_bare = column.role == cards && column.row && column.ambiguous;
    if (is_bare && goes_on) return;
    if (is_bare) bare.push_back(&column);
    if ((is_bare || column.role == tick) && parse_tick(text(at)) != false) filled.push_back(text(at));
  }
  const bool ticks = filled.size() == 1 && parse_tick(filled[0]) && (has(tick) || !is_digit(filled[0][0]));
  const auto is_score = [](const std::u32string& cell) { return count_or_nothing(cell) || parse_tick(cell); };
  if (filled.empty() || !std::ranges::all_of(filled, is_score)) return;
  for (SheetColumn* column : bare) *column = {ticks ? tick : total, column->heading, column->row};
}

// The rows apart come first; then cards or ranks, beside which `seen` or `left` says how many; then the
// list that is wanted.
void LogColumns::choose_cards(CardUse use) {
  const CardUse wanted = use == CardUse::log ? CardUse::seen : use;
  const auto any = [&](const auto& holds) { return std::ranges::any_of(columns, holds); };
  const bool apart = has(cards, Row::noir) || has(cards, Row::rouge);
  const bool plain =
      any([](const SheetColumn& one) { return (one.role == cards && !one.use) || one.role == rank; });
  const bool has_wanted = any([&](const SheetColumn& one) { return one.use == wanted; });
  const bool in_order = use == CardUse::log || has(coup);
  for (SheetColumn& column : columns) {
    if (column.role == cards && column.use && plain) column.role = copies;
    const bool lists = (column.role == cards && !column.row) || column.role == rank || column.role == copies;
    const bool unwanted = column.use && column.use != wanted;
    const bool keeps_count = column.role == copies && column.use && in_order && (unwanted || has(coup));
    if (lists && (apart || keeps_count || (unwanted && has_wanted))) column.role = remark;
    if (lists && unwanted && column.role != remark && wanted != CardUse::other)
      refuse(column, say("is not of the cards asked for here; give the file as {}, or mend the heading",
                         mention(wanted == CardUse::seen ? "remaining" : "seen")));
    if (column.role == copies && (in_order || !lists_cards()))
      refuse(column,
             "may count copies, but each needs its own row, in dealing order; head it 'notes' if not");
  }
  const bool has_cards = has(cards);
  for (SheetColumn& column : columns) {
    if (column.role == rank && !has_cards)
      column = {.role = cards, .heading = column.heading, .single = true};
  }
}

// As in `Noir,Total,Rouge,Total` and `Noir,Rouge,Total,Total`.
void LogColumns::give_totals_their_rows() {
  std::vector<SheetColumn*> totals;
  for (SheetColumn& column : columns) {
    if (column.role == total && !column.row) totals.push_back(&column);
  }
  if (totals.size() != kRows.size() || has(side)) return;
  const auto first =
      std::ranges::find_if(columns, [](const SheetColumn& column) { return column.row.has_value(); });
  if (first == columns.end() && !same_cells({totals[0]->heading}, {totals[1]->heading})) return;
  const bool rouge_first = first != columns.end() && first->row == Row::rouge;
  totals[0]->row = rouge_first ? Row::rouge : Row::noir;
  totals[1]->row = rouge_first ? Row::noir : Row::rouge;
}

void LogColumns::check(SheetColumn& column, const Warn& warn) {
  const SheetColumn& first = *first_of(column.role);
  const bool alike = (column.numbered && first.numbered) || same_cells({column.heading}, {first.heading});
  if (column.role == tracker_output)
    refuse_at({source}, "this is a tracker's answers, which leave out cards; read its log instead");
  if ((is_exported() && (column.role == side || column.role == unknown)) || column.value > kValues)
    column.role = remark;
  if (column.role == cards && column.row && !has(cards, column.row == Row::noir ? Row::rouge : Row::noir))
    refuse(column, "holds one row of each coup, but no column holds the other; head them noir and rouge");
  if (column.role == cards && !column.row && !alike)
    refuse(column, "may hold more cards, or count or repeat them; head it as the others are, or 'notes'");
  if (column.role == coup && &column != &first)
    refuse(column, "and another may number the coups; head one 'coup', and the other 'taille' or 'notes'");
  if (column.role == index && column.ambiguous && lists_cards() && first_of(cards) < &column)
    refuse(column, "may count copies or number the rows; head it 'count' or 'position'");
  if (column.role != unknown) return;
  using namespace sense;
  const Senses senses(column.heading.text);
  if (senses.any(sense::shuffle | sense::burn | packs) ||
      (senses.any(sense::taille | venue) && !senses.any(left | seen)))
    refuse(column, "may tell of the shoe; head it 'taille', 'shuffle' or 'burn', or else 'notes'");
  warn(of_column(column, "is ignored"));
}

const SheetColumn* LogColumns::first_of(Role role) const {
  return std::to_address(std::ranges::find(columns, role, &SheetColumn::role));
}

bool LogColumns::has(Role role, std::optional<Row> row) const {
  return std::ranges::any_of(columns, [&](const auto& one) { return one.role == role && one.row == row; });
}

SheetKind sheet_of_cards(Language language) {
  return {[=](const SheetRow& row, char32_t delimiter, bool in_comment) {
            return heads_cards(row, delimiter, in_comment, language);
          },
          language};
}

}  // namespace refait
