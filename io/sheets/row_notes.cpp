#include "io/sheets/row_notes.hpp"

#include <algorithm>

#include "io/sheets/vocabulary.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// `K-9-7-8`. Two numbers with a dash may be a range or a score.
void part_at_dashes(std::u32string& text) {
  const auto is_dash = [](char32_t mark) { return mark == U'-' || mark == U'–' || mark == U'+'; };
  if (std::ranges::any_of(text, is_dash) && !is_dash(text[0]) && !looks_like_count(text))
    std::ranges::replace_if(text, is_dash, U' ');
}

bool is_bare(const LogEntry& entry) {
  const Card& card = entry.event->card;
  return !card.unseen() && card.colour == Colour::unknown;
}

class RowReader {
 public:
  RowReader(const LogColumns& header, Language language, bool dealt)
      : header_(header), language_(language), dealt_(dealt) {}

  RowNotes read(const SheetRow& cells) {
    notes_.place = {header_.source, cells[0].line};
    const SheetColumn& last = header_.columns.back();
    const bool ends_in_cards = last.role == Role::cards && !last.single && !last.row;
    if (header_.delimiter == U' ' && cells.size() > header_.columns.size() && !ends_in_cards)
      refuse_at(notes_.place, "the row has more words than the header; put commas between the columns");
    const SheetColumn past_the_end;
    for (std::size_t index = 0; index < std::max(cells.size(), header_.columns.size()); ++index) {
      const SheetColumn& column = index < header_.columns.size() ? header_.columns[index] : past_the_end;
      if (column.role != Role::unnamed) named_ = &column;
      const SheetCell& cell = index < cells.size() ? cells[index] : past_the_end.heading;
      if (header_.is_score_card() && column.role < Role::coup)
        notes_.other_number = std::max(notes_.other_number, count_or_nothing(cell.text).value_or(0));
      if (column.role == Role::taille) notes_.taille.emplace_back();
      if (!says_nothing(cell.text))
        read_cell(column, {cell.text, {header_.source, cell.line, cell.column + (cell.quoted ? 1 : 0)}});
    }
    // Too few bare cards for a row, as in `K,2`, may be a card and its count.
    if (run_on_ && notes_.cards.size() > 1 && notes_.cards.size() < 4 && is_bare(notes_.cards.back()) &&
        looks_like_count(run_on_->text))
      refuse(*run_on_, "is under no heading, and may not be a card; give its column a heading");
    describe_card();
    if (side_ && dealt_) give_cards_their_row();
    for (const Row row : kRows) {
      for (LogEntry& entry : notes_.rows.at(static_cast<std::size_t>(row))) entry.row = row;
    }
    return std::move(notes_);
  }

 private:
  using Role = SheetColumn::Role;

  [[noreturn]] static void refuse(const Token& cell, const Message& cause) {
    refuse_at(cell.place, say("{} {}", quote_token(cell.text), cause));
  }

  void read_cell(const SheetColumn& column, Token cell) {
    switch (column.role) {
      case Role::unnamed:
        return read_unnamed(cell);
      case Role::unknown:
        return read_unknown(std::move(cell), true);
      case Role::taille:
        return read_taille(std::move(cell));
      case Role::shuffle:
        if (marks_taille(cell) || is_tick(cell)) notes_.shuffle = std::move(cell);
        return;
      case Role::tick:
        if (is_tick(cell)) notes_.calls.push_back({std::move(cell), {outcome_called(column.heading.text)}});
        return;
      case Role::log_before:
      case Role::log_after:
        (column.role == Role::log_before ? notes_.log_before : notes_.log_after) = std::move(cell);
        return;
      case Role::coup:
      case Role::index:
        read_unknown(cell, false);
        (column.role == Role::coup ? notes_.coup : notes_.index) = std::move(cell);
        return;
      case Role::cards:
        return read_cards(cell, cards_of(column));
      case Role::suit:
      case Role::colour:
        return read_colour(column, std::move(cell));
      case Role::rank:
        return ranks_.push_back(std::move(cell));
      case Role::date:
      case Role::time:
        if (parse_tick(cell.text) != false) notes_.moment.read(cell.text, column.role == Role::time);
        [[fallthrough]];
      case Role::label:
      case Role::remark:
        return note_remark(std::move(cell));
      case Role::copies:
        copies_ = std::move(cell);
        return;
      case Role::side:
        return read_side(cell);
      case Role::total:
        return read_total(column, std::move(cell));
      case Role::result:
        return read_call(std::move(cell));
      case Role::burn:
        notes_.burn = LogEntry{cell, Event{Event::Kind::burn, {}, number_in(cell)}};
        return;
      case Role::shoe_burn:
        notes_.shoe_burn = number_in(cell);
        return;
      case Role::shoe_count:
        if (!notes_.shoe_counts) notes_.shoe_counts.emplace();
        notes_.shoe_counts->at(column.value - 1) = number_in(cell);
        return;
      default:
        return;
    }
  }

  static std::int64_t number_in(const Token& cell) {
    return blame_token(cell.place, cell.text, [&] { return parse_count(cell.text); });
  }

  std::vector<LogEntry>& cards_of(const SheetColumn& column) {
    return column.row ? notes_.rows.at(static_cast<std::size_t>(*column.row)) : notes_.cards;
  }

  void read_unknown(Token cell, bool may_count) {
    if (holds_cards(cell.text, language_))
      refuse(cell, "is in a column that is not headed as cards; head it as the others are, or 'notes'");
    if (may_count && (header_.is_score_card() || !dealt_) &&
        (count_or_nothing(cell.text) || parse_tick(cell.text) == true))
      refuse(cell, "may count its row, or mark it; head the column 'count', or 'notes' if it does neither");
    note_remark(std::move(cell));
  }

  // As a taille is named, however the spreadsheet wrote it. `new` or `TRUE` marks one instead.
  void read_taille(Token cell) {
    const auto number = count_or_nothing(cell.text);
    const auto tick = number || cell.text.size() == 1 ? std::nullopt : parse_tick(cell.text);
    std::u32string& name = notes_.taille.back();
    name = number ? decode_bytes(std::to_string(*number)) : fold_token(cell.text);
    const bool marks = tick == true || (!number && marks_taille(cell));
    if (marks || tick || is_listed(" id. ditto same 〃 \" '' ", to_utf8(name))) name = kDitto;
    if (marks) notes_.shuffle = std::move(cell);
  }

  static bool is_tick(const Token& cell) {
    const auto ticked = parse_tick(cell.text);
    if (!ticked) refuse(cell, "is not a tick; write x or nothing, or head the column 'notes'");
    return *ticked;
  }

  static bool marks_taille(const Token& cell) {
    return Senses(cell.text).are(sense::fresh | sense::shuffle, sense::taille);
  }

  // Cards may run on to the right of their heading, a card to a cell, but not with numbers among them.
  void read_unnamed(const Token& cell) {
    if (named_ == nullptr || named_->role != Role::cards) {
      // The rest of a remark, or more cards or coups that have slipped past their columns.
      const bool after_remark = named_ != nullptr && named_->role == Role::remark;
      if (named_ != nullptr && (after_remark || header_.is_score_card()) &&
          !cards_or_nothing(cell.text, language_).empty())
        refuse(cell, "is under no heading, and may be a card or a point; head it, or quote the cell");
      return read_unknown(cell, named_ != nullptr);
    }
    run_on_ = cell;
    std::vector<LogEntry>& cards = cards_of(*named_);
    const std::size_t before = cards.size();
    if (!named_->single || before == 0) read_cards(cell, cards);
    const bool alike = before == 0 || header_.delimiter == U' ' ||
                       (cards.size() > before && is_bare(cards[before]) == is_bare(cards[0]));
    if (!alike || cards.size() == before)
      refuse(cell, "is under no heading, and may not be a card; give its column a heading");
  }

  void read_cards(const Token& cell, std::vector<LogEntry>& entries) const {
    // A spreadsheet may save 7 as 7,0, and a column of ranks may spell them out.
    std::u32string text = cell.text;
    part_at_dashes(text);
    if (text.size() <= 5 && (text.ends_with(U",0") || text.ends_with(U",00"))) text.resize(text.find(U','));
    if (const int rank =
            text.size() > 2 && cards_or_nothing(text, language_).empty() ? rank_of_name(text) : 0)
      text = decode_bytes(card_word(Card::bare(rank), language_));
    for (LineEntries reader(text, cell.place, language_, dealt_); auto entry = reader.next();) {
      if (entry->repair || (entry->event && entry->event->kind == Event::Kind::coup_start))
        refuse(entry->word, "belongs in a plain log, not in columns");
      if (!entry->event) {
        refuse_error_cell(entry->word);
        if (cell.text.starts_with(U'#')) refuse(cell, "is not a card; write ? for a card not seen");
        continue;
      }
      if (notes_.card_entries() >= kMaxCardsInSheetRow)
        throw LimitError(at(notes_.place, say("past the limit of {} cards in a row", kMaxCardsInSheetRow)));
      entries.push_back(std::move(*entry));
    }
  }

  void note_remark(Token cell) {
    if (header_.is_exported() || cell.text.size() > 4 * kLongestQuote || looks_like_count(cell.text)) return;
    using namespace sense;
    const Senses senses(cell.text);
    if (senses.any(burn) || senses.tell_of_shuffle() || (senses.any(taille) && senses.any(last | digits)))
      notes_.remark = {std::move(cell), senses.any(burn) ? Event::Kind::burn : Event::Kind::shuffle,
                       senses.any(last)};
  }

  void read_side(const Token& cell) {
    const std::vector<std::string> words = plain_words(cell.text);
    if (words.size() == 1) side_ = parse_row_name(words[0]);
    if (!side_ && !looks_like_count(cell.text)) refuse(cell, "is not a row; write noir or rouge");
  }

  void read_total(const SheetColumn& column, Token cell) {
    if (cell.text == U"?") return;
    const auto number = count_or_nothing(cell.text);
    const auto both = number || column.row ? std::nullopt : parse_call(cell.text);
    if (both && both->totals) return read_call(std::move(cell));
    if (!number)
      refuse(cell, "is not a total or a point; head a column of cards 'noir cards' or 'rouge cards'");
    notes_.totals.push_back({std::move(cell), *number, column.row, column.ambiguous});
  }

  void read_call(Token cell) {
    if (cell.text == U"?") return;
    const auto call = parse_call(cell.text);
    if (!call)
      refuse(cell, "is not a result; write noir, rouge, tie or refait, one to a row, or head it 'notes'");
    if (call->is_void) notes_.called_void = cell;
    if (call->outcome || call->couleur_won) notes_.calls.push_back({std::move(cell), *call});
  }

  // Beside one card the column describes it. Beside a coup it can only say which of the two bets won.
  void read_colour(const SheetColumn& column, Token cell) {
    const auto call = column.role == Role::colour ? parse_call(cell.text) : std::nullopt;
    const bool by_coup = header_.has_rows_apart() || header_.is_score_card();
    if (call && call->couleur_won && (by_coup || cell.text.size() > 1)) {
      notes_.calls.push_back({std::move(cell), *call});
    } else if (!by_coup && (!call || call->outcome != Outcome::tie || cell.text.size() == 1)) {
      descriptions_.push_back(std::move(cell));
    }
  }

  [[nodiscard]] Card described(const Card& card, const Token& cell) const {
    const int rank = card.rank == Card::kAnyTen ? kValues : card.rank;
    const std::vector<std::string> words = plain_words(cell.text);
    std::vector<CardCopies> noted = cards_or_nothing(U'7' + cell.text, language_);
    if (words.size() == 1 && noted.empty()) {
      if (const auto suit = parse_suit_name(words[0])) noted = {{Card::suited(rank, *suit)}};
      if (const auto row = parse_row_name(words[0]))
        noted = {{Card::coloured(rank, row == Row::noir ? Colour::black : Colour::red)}};
    }
    if (noted.size() != 1 || noted[0].card.colour == Colour::unknown)
      refuse(cell, "is not a suit or a colour in the language given; write its name in full");
    const Card& note = noted[0].card;
    const Card whole =
        note.suit == Suit::unknown ? Card::coloured(rank, note.colour) : Card::suited(rank, note.suit);
    if (!card.may_be(whole)) refuse(cell, "is not the suit or colour of the card beside it");
    return card.suit == Suit::unknown ? whole : card;
  }

  // A column headed `card` may only number the cards.
  void check_rank(const Token& cell) const {
    std::vector<LogEntry> ranks;
    if (notes_.cards.size() != 1 || count_or_nothing(cell.text) > kValues) return;
    read_cards(cell, ranks);
    if (ranks.size() != 1 || ranks[0].event->card.value() != notes_.cards[0].event->card.value())
      refuse(cell, "is not the rank of the card beside it; head a column of numbers 'position'");
  }

  // By the columns of suits, colours and counts.
  void describe_card() {
    if (copies_ && notes_.cards.empty() && count_or_nothing(copies_->text) != 0)
      refuse(*copies_, "counts no card; write the card beside it");
    for (const Token& cell : ranks_) check_rank(cell);
    if (header_.has(Role::copies) && !notes_.cards.empty()) {
      if (!copies_) refuse(notes_.cards[0].word, "has no count; write 0 or 1");
      if (notes_.cards.size() > 1 || notes_.cards[0].event->copies != 1)
        refuse(*copies_, "counts more than one card; give each its own row");
      notes_.cards[0].event->copies = number_in(*copies_);
    }
    if (notes_.cards.size() != 1 || notes_.cards[0].event->card.unseen()) return;
    Card& card = notes_.cards[0].event->card;
    for (const Token& cell : descriptions_) card = described(card, cell);
  }

  void give_cards_their_row() {
    std::ranges::move(std::exchange(notes_.cards, {}),
                      std::back_inserter(notes_.rows.at(static_cast<std::size_t>(*side_))));
    for (TotalNote& total : notes_.totals) {
      if (!total.row) total.row = side_;
    }
  }

  const LogColumns& header_;
  Language language_;
  bool dealt_;
  RowNotes notes_{};
  const SheetColumn* named_ = nullptr;  // the latest column with a heading
  std::optional<Row> side_;
  std::optional<Token> copies_;
  std::optional<Token> run_on_;  // the last cell of cards that has no heading
  std::vector<Token> ranks_;
  std::vector<Token> descriptions_;
};

}  // namespace

std::optional<LogEntry> read_marker_row(const SheetRow& row, const LogColumns& header, Language language) {
  const auto filled = [](const SheetCell& cell) { return !cell.text.empty(); };
  if (std::ranges::count_if(row, filled) > (header.delimiter == U' ' ? 2 : 1)) return std::nullopt;
  Token marker{{}, {header.source, row[0].line, std::ranges::find_if(row, filled)->column}};
  for (const SheetCell& cell : row) marker.text += cell.text + U' ';
  marker.text = trim_blanks(marker.text);
  if (marker.text.size() > kLongestQuote) return std::nullopt;
  if (fold_token(marker.text).starts_with(U"burn ")) {
    LineEntries words(marker.text, marker.place, language);
    const auto burn = words.next();
    return words.at_end() ? burn : std::nullopt;
  }
  using namespace sense;
  const Senses senses(marker.text);
  if (!senses.are(taille | shuffle, fresh | (senses.any(digits) ? number | digits | first | second : 0)))
    return {};
  return LogEntry{std::move(marker), Event{Event::Kind::shuffle}};
}

RowNotes read_row_notes(const SheetRow& row, const LogColumns& header, Language language, bool dealt) {
  return RowReader(header, language, dealt).read(row);
}

}  // namespace refait
