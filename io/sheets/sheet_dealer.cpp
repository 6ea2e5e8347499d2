#include "io/sheets/sheet_dealer.hpp"

#include <algorithm>
#include <utility>

#include "io/sheets/column_guard.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

using OrderStep = RowOrder::Step;

bool is_seen_card(const LogEntry& entry) {
  return entry.event->kind == Event::Kind::card && !entry.event->card.unseen();
}

// A form may be numbered ahead of the cards, and its formulas then give totals of 0 and a tie.
bool is_blank_form(const RowNotes& notes) {
  return notes.card_entries() == 0 && (notes.calls.empty() || !notes.totals.empty()) &&
         std::ranges::all_of(notes.totals, [](const TotalNote& total) { return total.number == 0; });
}

bool decides(std::optional<Outcome> result) { return result == Outcome::noir || result == Outcome::rouge; }

LogEntry shuffle_at(const Place& place) { return {{U"shuffle", place}, Event{Event::Kind::shuffle}}; }

}  // namespace

SheetDealer::SheetDealer(LogColumns header, CardReading reading, std::string source)
    : header_(std::make_shared<const LogColumns>(std::move(header))),
      reading_(std::move(reading)),
      source_(std::move(source)) {}

std::vector<LogEntry> SheetDealer::read(const SheetRow& row, Taille& taille) {
  taille_ = &taille;
  if (passes_over(row)) return {};
  if (const auto marker = read_marker_row(row, delimiter(), source_, reading_.language)) {
    // A title above the first taille parts it from nothing.
    if (order_ || marker->event->kind == Event::Kind::burn) deal(*marker);
  } else {
    const SheetRow cells = row.size() == 1 && header_->columns.size() > 1 ? split_otherwise(row) : row;
    if (!order_) settle_header(cells);
    read_notes(read_row_notes(cells, *header_, source_, reading_.language, dealt_));
  }
  return std::exchange(entries_, {});
}

std::vector<LogEntry> SheetDealer::finish(Taille& taille) {
  taille_ = &taille;
  end_taille();
  if (empty_taille_ && !header_->is_score_card())
    reading_.warn(at(*empty_taille_,
                     "this names a new taille with no cards, so the shoe is full again; remove the row if it "
                     "is only a remark"));
  if (has_vague_tie_ && !has_refait_)
    reading_.warn(at({source_},
                     "no tie is written as a refait, so none counts as one; write 'refait' for a tie at 31"));
  return std::exchange(entries_, {});
}

// A header may have been typed with another delimiter than the rows have.
SheetRow SheetDealer::split_otherwise(const SheetRow& row) const {
  using enum LogColumn::Role;
  const Place place{source_, row[0].line};
  const LineShape shape = shape_of_line(row[0].text, place, reading_.language);
  const bool of_cards = header_->columns[0].role == cards && (order_ || !shape.is_score);
  if (shape.words.size() < 2 || (!of_cards && shape.words[0].card.unseen() && !shape.is_score)) return row;
  if (of_cards && !doubt_line(shape, reading_.language) && !shape.delimited) return row;
  const SheetRow cells = cells_of_line(row[0].text, place, find_delimiter(row[0].text));
  const bool fits =
      cells.size() == header_->columns.size() && !header_->has(remark) && !header_->has(unknown);
  if (!fits)
    refuse_at(place,
              "the row is not split into the header's columns; put the header's delimiter between them");
  return cells;
}

void SheetDealer::settle_header(const SheetRow& first_row) {
  using enum LogColumn::Role;
  LogColumns header = *header_;
  settle_log_columns(header, first_row, reading_, source_);
  // A replay's data is in English, whatever the language of its log.
  if (header.is_exported()) reading_.language = Language::english;
  const bool has_claims = header.has_rows_apart() || header.has(total) || header.has(result);
  dealt_ = reading_.use == CardUse::log || (has_claims && !header.has(copies));
  const RowOrder::Sheet of_cards = dealt_ ? RowOrder::Sheet::log : RowOrder::Sheet::list;
  order_.emplace(header.is_score_card() ? RowOrder::Sheet::score_card : of_cards, header.has(coup),
                 reading_.warn);
  header_ = std::make_shared<const LogColumns>(std::move(header));
}

bool SheetDealer::passes_over(const SheetRow& row) {
  using enum LogColumn::Role;
  const Place place{source_, row[0].line};
  const auto first =
      std::ranges::find_if(row, [](const SheetCell& cell) { return !says_nothing(cell.text); });
  if (first == row.end()) return true;
  const auto same = [](const SheetCell& cell, const LogColumn& column) {
    return fold_token(cell.text) == fold_token(column.heading.text);
  };
  if (std::ranges::equal(row, header_->columns, same)) {
    const bool unordered = !header_->has(taille) && !header_->has(coup) && !header_->has(index);
    if (unordered && !header_->is_score_card() && !std::exchange(warned_of_header_, true))
      reading_.warn(
          at(place,
             "the header comes again, and the taille goes on; put a row 'shuffle' where a new one starts"));
    return true;
  }
  if (!labels_summary(*first)) return false;
  reading_.warn(at(place, "the row is left out, since its label says that it sums up others"));
  return true;
}

void SheetDealer::read_notes(RowNotes notes) {
  if (last_card_.text.empty()) last_card_.place = notes.place;
  if (notes.remark_on_shoe && !std::exchange(warned_of_remark_, true)) {
    reading_.warn(at(notes.remark_on_shoe->place,
                     say("the remark {} changes nothing; write 'shuffle' or 'burn N' alone in a row",
                         quote_token(notes.remark_on_shoe->text))));
  }
  if (order_->names_new_taille(notes)) {
    deal(shuffle_at(notes.place));
    empty_taille_ = notes.place;
  }
  if (is_blank_form(notes)) {
    if (notes.burn) deal(*notes.burn);
    return;
  }
  empty_taille_.reset();
  step_ = order_->follow_number(notes, latest_coup().size());
  if (step_ == OrderStep::next_taille) {
    deal(shuffle_at(notes.place));
    order_->follow_number(notes, 0);
  }
  if (step_ == OrderStep::next_coup && !last_coup_.started() && taille_->rows().size() == 1 &&
      notes.cards.size() == 1) {
    order_->number_rows_instead();
    step_ = OrderStep::unnumbered;
  }
  if (step_ == OrderStep::next_coup) {
    close_coup();
    coup_is_decided_ = false;
  }
  if (header_->is_score_card()) return read_score(notes);
  if (notes.burn) deal(*notes.burn);
  if (dealt_) return deal_cards(std::move(notes));
  for (const auto* entries : {&notes.cards, &notes.rows.front(), &notes.rows.back()}) {
    for (const LogEntry& entry : *entries) deal(entry);
  }
}

void SheetDealer::read_score(const RowNotes& notes) {
  check_coup_is_new(notes.place);
  const auto score = score_of(notes);
  if (score) entries_.push_back({{{}, notes.place}, {}, score});
  coup_is_decided_ = decides(score);
  has_refait_ = has_refait_ || score == Outcome::refait;
  has_vague_tie_ =
      has_vague_tie_ || (score == Outcome::tie && notes.totals.empty() && !notes.calls[0].call.totals);
}

// The export has no rows for cards burned, but tells of them in the shoe before the next coup.
void SheetDealer::follow_exported_shoe(const RowNotes& notes) {
  if (!reading_.fresh || !header_->is_exported()) return;
  const Shoe& shoe = taille_->shoe();
  if (notes.shoe_counts && (shoe.is_infinite() || notes.shoe_counts != shoe.counts()))
    refuse_at(notes.place,
              "this coup was replayed from another shoe; give the one that its taille started from, and keep "
              "all the rows. If cards were shown and burned or a coup was abandoned, read the log itself");
  if (const std::int64_t burned = notes.shoe_burn.value_or(0) - shoe.burn(); burned > 0)
    deal({{decode_bytes(fmt::format("burn {}", burned)), notes.place}, Event{Event::Kind::burn, {}, burned}});
}

void SheetDealer::deal_cards(RowNotes notes) {
  auto& [noir, rouge] = notes.rows;
  const bool apart = header_->has_rows_apart();
  const bool of_latest = step_ == OrderStep::same_coup || (step_ == OrderStep::unnumbered && !apart);
  if (notes.card_entries() == 0 && !(of_latest && latest_coup().started()))
    refuse_at(
        notes.place,
        "the row has a total or a result but no cards, so the shoe after it is unknown; write its cards");
  // The two rows may also run down the page side by side, a card at a time.
  const bool side_by_side = apart && noir.size() <= 1 && rouge.size() <= 1;
  const bool noir_goes_on = taille_->rows().next_row() == Row::noir && (side_by_side || !apart);
  const auto first_seen = std::ranges::find_if(noir, is_seen_card);
  if (first_seen != noir.end() && !noir_goes_on) close_coup();
  follow_exported_shoe(notes);
  // An unseen card that came first would count as burned.
  if (first_seen != noir.end() && noir[0].event->kind == Event::Kind::card)
    std::rotate(noir.begin(), first_seen, first_seen + 1);
  for (const LogEntry& entry : notes.cards) deal(entry);
  deal_row(Row::noir, noir);
  std::ranges::copy(rouge, std::back_inserter(waiting_rouge_));
  const auto noir_is_open = [this] {
    return taille_->open_coup() && taille_->rows().next_row() == Row::noir;
  };
  if (!side_by_side && !rouge.empty() && noir_is_open()) end_open_row();
  if (!noir_is_open() || waiting_rouge_.size() > kRowTarget)
    deal_row(Row::rouge, std::exchange(waiting_rouge_, {}));
  // The end of its cell ends a row whose total a missed card hides.
  if (rouge.size() > 1 && !taille_->rows().total(Row::rouge)) {
    const auto& cards = taille_->rows().cards(Row::rouge);
    if (taille_->rows().points_seen(Row::rouge) + kValues * std::ranges::count(cards, Card{}) >= kRowTarget)
      end_open_row();
  }
  claims_.add(notes, latest_coup());
}

void SheetDealer::deal_row(Row row, const std::vector<LogEntry>& entries) {
  for (const LogEntry& entry : entries) {
    if (entry.event->kind == Event::Kind::card && taille_->rows().next_row() != row) {
      refuse_at(
          entry.word.place,
          say("{} is under {}, but {}; look for a card too many, left out or mistyped",
              quote_token(entry.word.text), name(row),
              row == Row::noir ? "that row has already passed 30" : "that row has ended, or noir has not"));
    }
    deal(entry);
  }
}

void SheetDealer::deal(const LogEntry& entry) {
  if (entry.event->kind == Event::Kind::shuffle) {
    end_taille();
    if (order_) order_->start_taille();
    coup_is_decided_ = false;
    last_coup_ = {};
  }
  if (dealt_) {
    if (is_seen_card(entry) && !taille_->open_coup()) check_coup_is_new(entry.word.place);
    CoupPlaces places{.first_missed = {source_, entry.word.place.line}};
    if (auto ended = apply_entry(entry, *taille_, places); ended && ended->complete()) {
      last_coup_ = std::move(*ended);
      coup_is_decided_ = decides(last_coup_.result());
      claims_.settle(last_coup_);
    }
    if (entry.event->kind == Event::Kind::card) last_card_ = entry.word;
  }
  entries_.push_back(entry);
}

void SheetDealer::end_open_row() {
  const Row row = taille_->rows().next_row();
  if (const auto total = taille_->rows().total(row)) {
    refuse_at(last_card_.place, say("{} stands at {} and must pass 30, but the sheet gives "
                                    "it no more cards; look for one left out or mistyped",
                                    name(row), *total));
  }
  deal({{U"/", last_card_.place}, Event{Event::Kind::row_end}});
}

void SheetDealer::close_coup() {
  while (taille_->open_coup()) {
    end_open_row();
    deal_row(Row::rouge, std::exchange(waiting_rouge_, {}));
  }
}

// Its last coup may be unfinished, since the cards may have run out or still be coming.
void SheetDealer::end_taille() {
  if (!waiting_rouge_.empty()) {
    end_open_row();
    deal_row(Row::rouge, std::exchange(waiting_rouge_, {}));
  }
  claims_.settle(latest_coup());
}

void SheetDealer::check_coup_is_new(const Place& place) const {
  if (step_ == OrderStep::unnumbered || !coup_is_decided_) return;
  refuse_at(place,
            "the coup of this number has already ended; look for a card too many, or give the next coup its "
            "own number");
}

}  // namespace refait
