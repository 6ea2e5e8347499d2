#include "io/sheets/sheet_dealer.hpp"

#include <algorithm>
#include <utility>

#include "io/sheets/column_guard.hpp"
#include "io/sheets/vocabulary.hpp"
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

LogEntry shuffle_at(const Place& place) { return {{U"shuffle", place}, Event{Event::Kind::shuffle}}; }

}  // namespace

SheetDealer::SheetDealer(LogColumns header, CardReading reading)
    : header_(std::make_shared<const LogColumns>(std::move(header))),
      reading_(std::move(reading)),
      claims_(reading_.tell_flaw) {
  if (reading_.tell_flaw) inspector_.emplace(reading_.tell_flaw);
}

std::vector<LogEntry> SheetDealer::read(const SheetRow& row, Taille& taille) {
  taille_ = &taille;
  if (passes_over(row)) return {};
  if (const auto marker = marker_in(row)) {
    // A title above the first taille parts it from nothing.
    const bool burns = marker->event->kind == Event::Kind::burn;
    if (settled_ || burns) deal(*marker);
    if (burns) order_.mark(Event::Kind::burn);
    if (settled_ && !burns && !Senses(marker->word.text).tell_of_shuffle())
      empty_taille_ = marker->word.place;
  } else {
    check_row_is_split(row);
    if (!std::exchange(settled_, true)) settle_header(row);
    read_notes(read_row_notes(row, *header_, reading_.language, dealt_));
  }
  return std::exchange(entries_, {});
}

std::vector<LogEntry> SheetDealer::finish(Taille& taille) {
  taille_ = &taille;
  end_taille();
  check_remark();
  if (!settled_ && header_->is_exported())
    refuse_at({header_->source}, "this replay lists no coups; read the log itself");
  if (log_goes_on_)
    refuse_at(*log_goes_on_, "this replay was written before its log had ended; read the log itself");
  if (empty_taille_ && !header_->is_score_card())
    refuse_at(*empty_taille_, "this names a new taille with no cards; remove it, or write 'shuffle'");
  const auto differs = [this](const auto& line) { return line.second != tally_.begin()->second; };
  if (may_be_tally_ && std::ranges::any_of(tally_, differs)) {
    refuse_at({header_->source}, say("this may be a tally; give the numbers as {} and {}", mention("coups"),
                                     mention("refaits")));
  }
  return std::exchange(entries_, {});
}

// A header may have been typed with another delimiter than the rows have.
void SheetDealer::check_row_is_split(const SheetRow& row) const {
  const std::u32string& text = row[0].text;
  if (row.size() > 1 || header_->columns.size() == 1 || row[0].quoted ||
      text.find_first_of(U" ,;\t|") == text.npos)
    return;
  const bool of_cards = header_->columns[0].role == SheetColumn::Role::cards;
  if (of_cards) ColumnGuard(reading_.language).check_line(text, {header_->source, row[0].line});
  if (of_cards ? find_delimiter(text) != U' '
               : !may_be_title(text, reading_.language) && !outcome_called(text))
    refuse_at({header_->source, row[0].line},
              "this is not a row with the header's delimiter, nor 'shuffle' or 'burn N'");
}

void SheetDealer::settle_header(const SheetRow& first_row) {
  using enum SheetColumn::Role;
  LogColumns header = *header_;
  header.settle(first_row, reading_);
  // A replay's data is in English, whatever the language of its log.
  if (header.is_exported()) reading_.language = Language::english;
  const bool has_claims =
      header.has_rows_apart() || header.has(total) || header.has(result) || header.has(tick);
  dealt_ = reading_.use == CardUse::log || (has_claims && !header.has(copies));
  order_.settle(header, dealt_);
  ticks_refaits_ = std::ranges::any_of(header.columns, [](const SheetColumn& column) {
    return column.role == tick && outcome_called(column.heading.text) == Outcome::refait;
  });
  header_ = std::make_shared<const LogColumns>(std::move(header));
}

bool SheetDealer::passes_over(const SheetRow& row) {
  using enum SheetColumn::Role;
  const Place place{header_->source, row[0].line};
  const auto first =
      std::ranges::find_if(row, [](const SheetCell& cell) { return !says_nothing(cell.text); });
  if (first == row.end()) return true;
  const auto same = [](const SheetCell& cell, const SheetColumn& column) {
    return fold_token(cell.text) == fold_token(column.heading.text);
  };
  if (std::ranges::equal(row, header_->columns, same)) {
    const bool ordered =
        header_->has(taille) || header_->has(shuffle) || header_->has(coup) || header_->has(index);
    if (!ordered && dealt_ && taille_->begun()) header_again_ = place;
    return true;
  }
  const auto has_cards = [this](const SheetCell& cell) { return holds_cards(cell.text, reading_.language); };
  if (!labels_summary(first->text) || std::ranges::any_of(row, has_cards)) return false;
  reading_.warn(at(place, kSummaryLeftOut));
  return true;
}

void SheetDealer::read_notes(RowNotes notes) {
  if (last_card_.text.empty()) last_card_.place = notes.place;
  if (order_.starts_taille(notes, taille_->open_coup().has_value())) {
    deal(shuffle_at(notes.place));
    if (!notes.shuffle) empty_taille_ = notes.place;
  }
  if (is_blank_form(notes)) {
    if (notes.burn) deal(*notes.burn);
    return order_.pass(notes);
  }
  empty_taille_.reset();
  if (header_again_)
    refuse_at(*header_again_, "the header comes again; remove it, or put a row 'shuffle' here");
  while ((step_ = order_.follow(notes, latest_coup(), taille_->open_coup().has_value())) ==
         OrderStep::next_taille)
    deal(shuffle_at(notes.place));
  // An audit must find its place again after a misdeal, even where the coups have no numbers.
  coup_to_a_row_ = coup_to_a_row_ && !notes.calls.empty() && notes.cards.size() > 1;
  if (step_ == OrderStep::unnumbered && coup_to_a_row_) step_ = OrderStep::next_coup;
  if (step_ == OrderStep::next_coup) close_coup();
  if (step_ != OrderStep::same_coup) number_is_used_ = false;
  if (header_->is_score_card()) return read_score(notes);
  log_goes_on_.reset();
  deal_words(notes.log_before);
  if (notes.burn) deal(*notes.burn);
  dealt_ ? deal_cards(notes) : deal_all(notes.cards);
  deal_words(notes.log_after);
}

void SheetDealer::read_score(const RowNotes& notes) {
  check_coup_is_new(notes.place);
  auto score = score_of(notes, reading_.tell_flaw);
  if (score && ticks_refaits_) score->may_be_refait = false;
  if (score) entries_.push_back({{{}, notes.place}, {}, score});
  may_be_tally_ = may_be_tally_ && score && notes.other_number > 0 &&
                  tally_.emplace(score->outcome, notes.other_number).second;
  number_is_used_ = true;
}

void SheetDealer::deal_words(const std::optional<Token>& cell) {
  if (cell && to_utf8(cell->text) == kLogGoesOn) log_goes_on_ = cell->place;
  if (!cell || log_goes_on_) return;
  const OrderStep step = std::exchange(step_, OrderStep::unnumbered);
  for (LineEntries words(cell->text, cell->place, reading_.language); const auto entry = words.next();) {
    if (!entry->event)
      refuse_at(entry->word.place, "a replay has no comments or repairs; read the log itself");
    deal(*entry);
  }
  step_ = step;
}

// A simulation's records, and the replays of earlier releases, tell of a burn only by the shoe before a coup.
void SheetDealer::follow_exported_shoe(const RowNotes& notes) {
  if (!reading_.fresh || !header_->is_exported()) return;
  const Shoe& shoe = taille_->shoe();
  if (notes.shoe_counts && (shoe.is_infinite() || notes.shoe_counts != shoe.counts()))
    refuse_at(notes.place, "this coup was replayed from another shoe; give that one, and all the rows");
  if (const std::int64_t burned = notes.shoe_burn.value_or(0) - shoe.burn(); burned > 0)
    deal({{decode_bytes(fmt::format("burn {}", burned)), notes.place}, Event{Event::Kind::burn, {}, burned}});
}

void SheetDealer::deal_cards(RowNotes& notes) {
  auto& [noir, rouge] = notes.rows;
  const bool apart = header_->has_rows_apart();
  const bool of_latest = step_ == OrderStep::same_coup || (step_ == OrderStep::unnumbered && !apart);
  if (notes.card_entries() == 0 && !(of_latest && (latest_coup().started() || misdealt())))
    refuse_at(notes.place, "the row has a result but no cards, so the shoe is unknown; write its cards");
  // The two rows may also run down the page side by side, a card at a time.
  const bool side_by_side = apart && noir.size() <= 1 && rouge.size() <= 1;
  const bool noir_goes_on = taille_->rows().next_row() == Row::noir && (side_by_side || !apart);
  const auto first_seen = std::ranges::find_if(noir, is_seen_card);
  const bool noir_runs_over = inspector_ && inspect_row(notes);
  if (first_seen != noir.end() && !noir_goes_on && !noir_runs_over) close_coup();
  follow_exported_shoe(notes);
  // An unseen card that came first would count as burned.
  if (first_seen != noir.end() && noir[0].event->kind == Event::Kind::card)
    std::rotate(noir.begin(), first_seen, first_seen + 1);
  deal_all(notes.cards);
  deal_all(noir);
  std::ranges::copy(rouge, std::back_inserter(waiting_rouge_));
  const auto noir_is_open = [this] {
    return taille_->open_coup() && taille_->rows().next_row() == Row::noir;
  };
  if (!side_by_side && !rouge.empty() && noir_is_open()) end_open_row();
  if (!noir_is_open() || waiting_rouge_.size() > kRowTarget) deal_all(std::exchange(waiting_rouge_, {}));
  // The end of its cell ends a row whose total a missed card hides.
  if (rouge.size() > 1 && !taille_->rows().total(Row::rouge)) {
    const auto& cards = taille_->rows().cards(Row::rouge);
    if (taille_->rows().points_seen(Row::rouge) + kValues * std::ranges::count(cards, Card{}) >= kRowTarget)
      end_open_row();
  }
  if (misdealt() || (inspector_ && inspector_->in_doubt())) return;
  claims_.add(notes, latest_coup());
  if (inspector_ && latest_coup().complete() && latest_coup().size() == std::ssize(notes.cards))
    coup_to_a_row_ = true;
}

// What only the shape of the row shows. True if its card is one too many for noir.
bool SheetDealer::inspect_row(const RowNotes& notes) {
  const auto& [noir, rouge] = notes.rows;
  const Coup& coup = taille_->rows();
  if (!coup.started()) {
    // A whole coup under a number that is used is a slip in the sheet, and no misdeal.
    if (std::cmp_greater_equal(notes.card_entries(), kFewestCardsInCoup)) check_coup_is_new(notes.place);
    const bool lacks_noir = header_->has_rows_apart() && noir.empty() && rouge.size() > 1;
    if (lacks_noir && !misdealt() && !coup_is_over())
      inspector_.value().stop_short(notes.place, *taille_, applying());
  }
  if (noir.size() != 1 || coup.next_row() == Row::noir) return false;
  if (step_ != OrderStep::same_coup) return coup.cards(Row::rouge).empty();
  inspector_.value().run_over(noir[0].word.place, Row::noir, applying());
  return true;
}

void SheetDealer::deal_all(const std::vector<LogEntry>& entries) {
  for (const LogEntry& entry : entries) deal(entry);
}

void SheetDealer::deal(const LogEntry& entry) {
  if (entry.event->kind == Event::Kind::shuffle) {
    end_taille();
    header_again_.reset();
    order_.mark(Event::Kind::shuffle);
    last_coup_ = {};
  }
  if (!dealt_) return entries_.push_back(entry);
  if (is_seen_card(entry) && entry.row != Row::rouge && !taille_->open_coup() && !misdealt()) {
    if (inspector_ && coup_is_over()) {
      inspector_->run_over(entry.word.place, entry.row.value_or(Row::rouge), applying());
    } else {
      check_coup_is_new(entry.word.place);
    }
  }
  inspector_ ? inspector_->deal(entry, *taille_, applying()) : apply(entry);
}

void SheetDealer::apply(const LogEntry& entry) {
  CoupPlaces places{.first_missed = {header_->source, entry.word.place.line}};
  if (auto ended = apply_entry(entry, *taille_, places); ended && ended->complete()) {
    last_coup_ = std::move(*ended);
    number_is_used_ = true;
    claims_.settle(last_coup_);
  }
  if (entry.event->kind == Event::Kind::card) {
    last_card_ = entry.word;
    abandoned_ = false;
    if (taille_->rows().size() == 1) claims_.start_coup();
  } else if (inspector_ && entry.event->kind == Event::Kind::coup_start) {
    claims_ = Claims(reading_.tell_flaw);
    abandoned_ = true;
  }
  entries_.push_back(entry);
}

void SheetDealer::end_open_row() {
  const Row row = taille_->rows().next_row();
  if (const auto total = taille_->rows().total(row)) {
    if (inspector_) return inspector_->stop_short(last_card_.place, *taille_, applying());
    refuse_at(last_card_.place, say("{} stands at {} and must pass 30, but the sheet gives "
                                    "it no more cards; look for one left out or mistyped",
                                    wording(name(row)), *total));
  }
  deal({{U"/", last_card_.place}, Event{Event::Kind::row_end}});
}

void SheetDealer::close_coup() {
  while (taille_->open_coup()) {
    end_open_row();
    deal_all(std::exchange(waiting_rouge_, {}));
  }
  if (inspector_) inspector_->end_coup();
}

// Its last coup may be unfinished, since the cards may have run out or still be coming.
void SheetDealer::end_taille() {
  if (!waiting_rouge_.empty()) {
    end_open_row();
    deal_all(std::exchange(waiting_rouge_, {}));
  }
  claims_.settle(latest_coup());
}

void SheetDealer::check_coup_is_new(const Place& place) const {
  if (!coup_is_over()) return;
  refuse_at(place, "the coup of this number has already ended; look for a row or a card too many");
}

}  // namespace refait
