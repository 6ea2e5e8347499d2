// Turns the rows under a log's header into the entries that a plain log would have had.
#pragma once

#include <memory>

#include "io/sheets/claims.hpp"
#include "io/sheets/row_order.hpp"

namespace refait {

// Each row is dealt to a taille, to check it. After an error that taille and the dealer are spoilt.
class SheetDealer {
 public:
  SheetDealer(LogColumns header, CardReading reading, std::string source);

  // The taille is as the entries so far have left it.
  std::vector<LogEntry> read(const SheetRow& row, Taille& taille);
  std::vector<LogEntry> finish(Taille& taille);

  [[nodiscard]] char32_t delimiter() const { return header_->delimiter; }

 private:
  void settle_header(const SheetRow& first_row);
  bool passes_over(const SheetRow& row);
  [[nodiscard]] SheetRow split_otherwise(const SheetRow& row) const;
  void read_notes(RowNotes notes);
  void read_score(const RowNotes& notes);
  void follow_exported_shoe(const RowNotes& notes);
  void deal_cards(RowNotes notes);
  void deal_row(Row row, const std::vector<LogEntry>& entries);
  void deal(const LogEntry& entry);
  void end_open_row();
  void close_coup();
  void end_taille();
  void check_coup_is_new(const Place& place) const;
  [[nodiscard]] const Coup& latest_coup() const {
    return taille_->open_coup() ? taille_->rows() : last_coup_;
  }

  std::shared_ptr<const LogColumns> header_;
  CardReading reading_;
  std::string source_;
  std::optional<RowOrder> order_;  // once the header is settled
  bool dealt_ = true;              // false for a list with nothing to check
  bool warned_of_header_ = false;
  bool warned_of_remark_ = false;
  bool has_vague_tie_ = false;         // on a score card, with no total to tell it from a refait
  std::optional<Place> empty_taille_;  // where the latest was named, until it has a card
  bool has_refait_ = false;
  bool coup_is_decided_ = false;  // so its number is used up; a house may give it again after a tie
  Coup last_coup_;
  Token last_card_;
  std::vector<LogEntry> waiting_rouge_;
  Claims claims_;

  // While a row is read.
  Taille* taille_ = nullptr;
  RowOrder::Step step_ = RowOrder::Step::unnumbered;
  std::vector<LogEntry> entries_;
};

}  // namespace refait
