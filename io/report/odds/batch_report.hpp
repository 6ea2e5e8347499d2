// The answers of a batch, a line each.
#pragma once

#include <optional>
#include <string>

#include "io/report/formats/style.hpp"
#include "io/report/formats/value.hpp"
#include "io/report/odds/odds_data.hpp"
#include "solver/batch/batch_position.hpp"

namespace refait {

struct BatchTag {
  std::int64_t line = 0;
  std::optional<std::string> label{};
};

// Any thread may use it.
class BatchReport {
 public:
  // A CSV has the columns that these rules and extras give.
  BatchReport(const Style& style, bool approximate, const Rules& rules, Extras extras);

  [[nodiscard]] std::string heading() const;

  // Throws InputError, with the cause alone, if the format has no room for what is asked.
  void check_room(const Offer& offer, Extras extras) const;

  // `Result` is Odds or ApproximateAnalysis.
  template <class Result>
  [[nodiscard]] std::string answer(const BatchTag& tag, const GamePosition& position, const Rules& rules,
                                   const Result& odds, const Stats& stats) const;

  [[nodiscard]] std::string refusal(const BatchTag& tag, const std::string& error) const;

  // The same two as data, for a ReportKeeper, and a record with the fields of an answer.
  template <class Result>
  [[nodiscard]] Value answer_record(const BatchTag& tag, const GamePosition& position, const Rules& rules,
                                    const Result& odds, const Stats& stats) const {
    return with_label(odds_data(position, odds, stats, rules, OddsFields::all_bare, style_), tag);
  }
  [[nodiscard]] static Value refusal_record(const BatchTag& tag, const std::string& error);
  [[nodiscard]] Value blank_record() const { return blank_data(OddsFields::all_bare); }

 private:
  static Value with_label(Value record, const BatchTag& tag);
  [[nodiscard]] Value blank_data(OddsFields fields) const;

  Style style_;
  bool approximate_;
  Rules rules_;
  Offer offer_;
  bool joint_;
  std::string odds_columns_;  // the CSV's header for the odds alone
  std::size_t odds_cells_ = 0;
};

}  // namespace refait
