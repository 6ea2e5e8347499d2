// Turns the rows under a log's header into the entries that a plain log would have had.
#pragma once

#include <map>
#include <memory>

#include "io/sheets/claims.hpp"
#include "io/sheets/inspector.hpp"
#include "io/sheets/row_order.hpp"

namespace refait {

// Each row is dealt to a taille, to check it. After an error that taille and the dealer are spoilt.
class SheetDealer {
 public:
  SheetDealer(LogColumns header, CardReading reading);

  // The taille is as the entries so far have left it.
  std::vector<LogEntry> read(const SheetRow& row, Taille& taille);
  std::vector<LogEntry> finish(Taille& taille);

  // For rows that are answered as they come, so that no later one can mark what a remark tells of.
  void check_remark() { order_.check_remark(true); }

  // As read_marker_row, for a row that is not empty.
  [[nodiscard]] std::optional<LogEntry> marker_in(const SheetRow& row) const {
    return read_marker_row(row, *header_, reading_.language);
  }

  [[nodiscard]] char32_t delimiter() const { return header_->delimiter; }

 private:
  void settle_header(const SheetRow& first_row);
  bool passes_over(const SheetRow& row);
  void check_row_is_split(const SheetRow& row) const;
  void read_notes(RowNotes notes);
  void read_score(const RowNotes& notes);
  void follow_exported_shoe(const RowNotes& notes);
  void deal_cards(RowNotes& notes);
  void deal_all(const std::vector<LogEntry>& entries);
  void deal_words(const std::optional<Token>& cell);
  void deal(const LogEntry& entry);
  void apply(const LogEntry& entry);
  Inspector::Deal applying() { return std::bind_front(&SheetDealer::apply, this); }
  bool inspect_row(const RowNotes& notes);
  void end_open_row();
  void close_coup();
  void end_taille();
  void check_coup_is_new(const Place& place) const;
  [[nodiscard]] bool coup_is_over() const { return step_ != RowOrder::Step::unnumbered && number_is_used_; }
  [[nodiscard]] bool misdealt() const { return inspector_ && (abandoned_ || inspector_->in_misdealt_coup()); }
  [[nodiscard]] const Coup& latest_coup() const {
    return taille_->open_coup() ? taille_->rows() : last_coup_;
  }

  std::shared_ptr<const LogColumns> header_;
  CardReading reading_;
  RowOrder order_;
  bool settled_ = false;               // the header is, by its first row
  bool dealt_ = true;                  // false for a list with nothing to check
  std::optional<Place> header_again_;  // until a taille is marked there
  std::optional<Place> log_goes_on_;
  std::optional<Place> empty_taille_;  // where the latest was named, until it has a card
  bool ticks_refaits_ = false;
  std::map<Outcome, std::int64_t> tally_;  // the number beside each result, while none has come twice
  bool may_be_tally_ = true;
  bool number_is_used_ = false;  // by a coup that has ended
  Coup last_coup_;
  Token last_card_;
  std::vector<LogEntry> waiting_rouge_;
  Claims claims_;
  std::optional<Inspector> inspector_;
  bool coup_to_a_row_ = false;  // with its result, in the rows so far
  bool abandoned_ = false;      // the latest coup was, by the inspector

  // While a row is read.
  Taille* taille_ = nullptr;
  RowOrder::Step step_ = RowOrder::Step::unnumbered;
  std::vector<LogEntry> entries_;
};

}  // namespace refait
