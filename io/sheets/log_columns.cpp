#include "io/sheets/log_columns.hpp"

#include <algorithm>
#include <span>

#include "io/sheets/calls.hpp"
#include "io/sheets/column_guard.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

bool holds_suited_card(const SheetCell& cell) {
  const auto word = TokenReader(cell.text, {}).next();
  const auto suited_in = [&](Language language) {
    const std::vector<CardCopies> cards = cards_or_nothing(word->text, language);
    return !cards.empty() && cards[0].card.suit != Suit::unknown;
  };
  return word && (suited_in(Language::english) ||
                  (is_digit(word->text[0]) && (suited_in(Language::french) || suited_in(Language::italian))));
}

class HeaderSettler {
 public:
  HeaderSettler(LogColumns& header, const CardReading& reading, const std::string& source)
      : header_(header), reading_(reading), source_(source) {}

  void settle(const SheetRow& first_row) {
    join_rows_apart(first_row);
    tell_cards_from_totals(first_row);
    choose_coups();
    choose_cards();
    compare_columns_of_cards();
    give_totals_their_rows();
    for (std::size_t index = 0; index < header_.columns.size(); ++index) settle_other(index);
  }

 private:
  using enum LogColumn::Role;

  [[nodiscard]] Place place(const LogColumn& column) const {
    return {source_, column.heading.line, column.heading.column};
  }

  [[noreturn]] void refuse(const LogColumn& column, const Message& cause) const {
    refuse_at(place(column), say("the column {} {}", quote_token(column.heading.text), cause));
  }

  // A row has at least four cards, so a number alone under `noir` is its total, unless the row runs down
  // the page or across merged headings.
  void tell_cards_from_totals(const SheetRow& first_row) {
    const auto text = [&](std::size_t at) { return at < first_row.size() ? first_row[at].text : U""; };
    std::vector<LogColumn*> numbers;
    std::vector<LogColumn*> empty;
    bool shows_card = false;
    bool shows_row = false;
    for (std::size_t at = 0; at < header_.columns.size(); ++at) {
      LogColumn& column = header_.columns[at];
      if (column.role != cards || !column.row) continue;
      const bool goes_on =
          at + 1 < header_.columns.size() && header_.columns[at + 1].role == unnamed && !text(at + 1).empty();
      if (says_nothing(text(at))) {
        if (column.ambiguous) empty.push_back(&column);
      } else if (column.ambiguous && count_or_nothing(text(at)) && !goes_on) {
        numbers.push_back(&column);
      } else if (column.ambiguous) {
        shows_card = true;
        shows_row = shows_row || shape_of_line(text(at), {}, reading_.language).words.size() > 1;
      }
    }
    // As in `Noir,Rouge,Noir,Rouge`, with the cards and then the totals.
    if (numbers.empty() || (shows_card && (!shows_row || numbers.size() == 1))) return;
    if (!shows_card) numbers.insert(numbers.end(), empty.begin(), empty.end());
    for (LogColumn* column : numbers) *column = {total, column->heading, column->row};
  }

  // Blanks cannot show where noir ends, so the last two columns are one.
  void join_rows_apart(const SheetRow& first_row) {
    std::vector<LogColumn>& columns = header_.columns;
    if (header_.delimiter != U' ' || columns.size() < 2 || first_row.size() <= columns.size()) return;
    LogColumn& noir = columns[columns.size() - 2];
    if (noir.role != cards || noir.row != Row::noir || columns.back().role != cards) return;
    noir = {cards, noir.heading};
    columns.pop_back();
  }

  void choose_coups() {
    if (std::ranges::count(header_.columns, coup, &LogColumn::role) < 2) return;
    for (LogColumn& column : header_.columns) {
      if (column.role == coup && column.may_be_taille) column.role = taille;
    }
    const auto is_coup = [](const LogColumn& column) { return column.role == coup; };
    if (std::ranges::count_if(header_.columns, is_coup) == 1) return;
    refuse_at({source_, header_.columns[0].heading.line},
              "two columns may number the coups; head one 'coup', and the other 'taille' or 'notes'");
  }

  // Several columns of cards are numbered or headed alike. Otherwise one may count them, or repeat one.
  void compare_columns_of_cards() {
    std::vector<LogColumn*> listing;
    for (LogColumn& column : header_.columns) {
      if (column.role == cards && !column.row) listing.push_back(&column);
    }
    const auto is_numbered = [](const LogColumn* column) { return column->numbered; };
    if (listing.size() > 1 && std::ranges::count_if(listing, is_numbered) == 1) {
      const auto lone = std::ranges::find_if(listing, is_numbered);
      if ((*lone)->first && lone != listing.begin()) {
        (*lone)->role = remark;
        listing.erase(lone);
      }
    }
    for (const LogColumn* column : listing) {
      if ((column->numbered && listing[0]->numbered) || same_cells({column->heading}, {listing[0]->heading}))
        continue;
      refuse(*column,
             "may hold more cards, or only count or repeat them; head it as the other cards are, or 'notes'");
    }
  }

  void choose_cards() {
    const auto is_plain = [](const LogColumn& column) {
      return (column.role == cards && !column.use) || column.role == rank;
    };
    const bool has_plain = std::ranges::any_of(header_.columns, is_plain);
    const bool has_wanted = std::ranges::any_of(header_.columns, [&](const LogColumn& column) {
      return column.role == cards &&
             column.use == (reading_.use == CardUse::log ? CardUse::seen : reading_.use);
    });
    const bool apart = header_.has(cards, Row::noir) || header_.has(cards, Row::rouge);
    const LogColumn* listed = nullptr;
    for (LogColumn& column : header_.columns) {
      if (column.role != cards) continue;
      if (column.row && !header_.has(cards, column.row == Row::noir ? Row::rouge : Row::noir))
        refuse(column, "holds one row of each coup, but no column holds the other; head them noir and rouge");
      if (apart && !column.row) column.role = remark;
      if (apart || !column.use) continue;
      // Beside the cards, `seen` or `left` says how many.
      if (has_plain) {
        column.role = copies;
      } else if (has_wanted && column.use != (reading_.use == CardUse::log ? CardUse::seen : reading_.use)) {
        column.role = remark;
      } else if (listed != nullptr && listed->use != column.use) {
        refuse(column, "and another list different cards; keep one of them");
      } else {
        listed = &column;
      }
    }
    for (LogColumn& column : header_.columns) {
      if (column.role != rank || (header_.has(cards) && !apart)) continue;
      column.role = apart ? remark : cards;
      column.single = true;
    }
  }

  // As in `Noir,Total,Rouge,Total` and `Noir,Rouge,Total,Total`.
  void give_totals_their_rows() {
    std::vector<LogColumn*> totals;
    for (LogColumn& column : header_.columns) {
      if (column.role == total && !column.row) totals.push_back(&column);
    }
    if (totals.size() != kRows.size() || header_.has(side)) return;
    const auto first =
        std::ranges::find_if(header_.columns, [](const LogColumn& column) { return column.row.has_value(); });
    if (first == header_.columns.end() && !same_cells({totals[0]->heading}, {totals[1]->heading})) return;
    const bool rouge_first = first != header_.columns.end() && first->row == Row::rouge;
    totals[0]->row = rouge_first ? Row::rouge : Row::noir;
    totals[1]->row = rouge_first ? Row::noir : Row::rouge;
  }

  void settle_copies(LogColumn& column) const {
    const bool other_list = column.use && column.use != reading_.use;
    const bool in_order = reading_.use == CardUse::log || header_.has(coup);
    const bool has_wanted = std::ranges::any_of(header_.columns, [&](const LogColumn& other) {
      return other.role == copies && other.use == reading_.use;
    });
    if (header_.is_score_card() && !column.use) {
      refuse(column,
             "may count the coups with each result, but a score card has a row for each coup; head it "
             "'notes' if it counts something else");
    } else if (header_.has_rows_apart() || header_.is_score_card() ||
               (other_list && (in_order || has_wanted)) || (column.use && header_.has(coup))) {
      column.role = remark;
    } else if (in_order) {
      refuse(column,
             "may count copies of a card, which cards in dealing order do not have; head it 'notes' if it "
             "counts something else");
    } else if (other_list) {
      refuse(column,
             "does not count the cards asked for here; head it 'count' if it does, or 'notes' to take each "
             "card once");
    }
  }

  void settle_other(std::size_t index_of_column) {
    LogColumn& column = header_.columns[index_of_column];
    if (column.role == tracker_output) {
      refuse_at({source_},
                "this is a tracker's answers, which leave out cards; read the log that it kept instead");
    }
    if (header_.is_exported() && (column.role == side || column.role == unknown)) column.role = remark;
    if (column.role == copies) settle_copies(column);
    const bool after_cards =
        std::ranges::any_of(std::span(header_.columns).first(index_of_column),
                            [](const LogColumn& before) { return before.role == cards && !before.row; });
    if (column.role == index && column.ambiguous && after_cards)
      refuse(column, "may count copies or number the rows; head it 'count' or 'position'");
    if (column.role == unknown) {
      reading_.warn(at(place(column), say("the column {} is ignored", quote_token(column.heading.text))));
    }
  }

  LogColumns& header_;
  const CardReading& reading_;
  const std::string& source_;
};

}  // namespace

bool LogColumns::has(LogColumn::Role role) const {
  return std::ranges::find(columns, role, &LogColumn::role) != columns.end();
}

bool LogColumns::has(LogColumn::Role role, Row row) const {
  return std::ranges::any_of(
      columns, [&](const LogColumn& column) { return column.role == role && column.row == row; });
}

std::optional<LogColumns> parse_log_columns(const SheetRow& row, char32_t delimiter) {
  using enum LogColumn::Role;
  constexpr std::size_t kMostColumnsOfALog = 500;
  if (row.size() > kMostColumnsOfALog || std::ranges::any_of(row, holds_suited_card)) return std::nullopt;
  const bool letters_name_rows = std::ranges::any_of(row, [](const SheetCell& cell) {
    return std::ranges::count(plain_words(std::u32string_view(cell.text).substr(0, kLongestQuote)), "r") > 0;
  });
  LogColumns header{{}, delimiter};
  for (const SheetCell& cell : row) header.columns.push_back(parse_log_column(cell, letters_name_rows));
  // The French `rang` is a row beside cards, and otherwise a rank.
  for (LogColumn& column : header.columns) {
    const bool beside_no_cards =
        !header.has(cards) && (header.has(suit) || header.has(colour) || header.has(rank));
    if (beside_no_cards && fold_token(column.heading.text) == U"rang") column.role = rank;
  }
  // Without delimiters, a header is told from a title by having no other words.
  if (delimiter == U' ' && header.has(unknown)) return std::nullopt;
  const auto names = [&](Row one) { return header.has(cards, one) || header.has(total, one); };
  const bool lists_cards = std::ranges::any_of(header.columns, [](const LogColumn& column) {
    return (column.role == cards && !column.row) || column.role == rank;
  });
  // `R` alone is a king, and `noir` a result.
  const bool scores = header.has(result) || (header.has(total) && !names(Row::noir) && !names(Row::rouge));
  if (lists_cards || scores || (names(Row::noir) && names(Row::rouge))) return header;
  return std::nullopt;
}

SheetRow join_headings(const SheetRow& upper, SheetRow lower) {
  lower.resize(std::max(lower.size(), upper.size()), {{}, lower[0].line});
  std::u32string above;
  for (std::size_t index = 0; index < lower.size(); ++index) {
    const bool named = index < upper.size() && !upper[index].text.empty();
    if (named) above = upper[index].text;
    if (lower[index].text.empty() && named) {
      lower[index] = upper[index];
    } else if (!lower[index].text.empty() && parse_log_column({above}, false).row) {
      const SheetCell joined{above + U' ' + lower[index].text, lower[index].line, lower[index].column};
      if (parse_log_column(joined, false).role != LogColumn::Role::unknown) lower[index] = joined;
    }
  }
  return lower;
}

void settle_log_columns(LogColumns& header, const SheetRow& first_row, const CardReading& reading,
                        const std::string& source) {
  HeaderSettler(header, reading, source).settle(first_row);
}

}  // namespace refait
