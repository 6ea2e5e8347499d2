#include "io/report/odds/batch_report.hpp"

#include <algorithm>
#include <tuple>

#include "io/report/formats/csv.hpp"
#include "io/report/formats/json.hpp"
#include "io/report/formats/text.hpp"
#include "io/report/odds/side_bet_report.hpp"
#include "solver/batch/in_doubles.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

constexpr int kBatchPlaces = 9;
constexpr int kLineNumberWidth = 6;

// A line of text, whose columns cannot wait to learn the widths of those below.
class BatchTextLine {
 public:
  BatchTextLine(const Style& style, const std::string& line)
      : style_(style),
        places_(style.digits.value_or(kBatchPlaces)),
        text_(fmt::format("{:>{}}", line, kLineNumberWidth)) {}

  void add_words(std::string_view words) {
    text_ +=
        fmt::format("  {:>{}}", Cell(words).render(style_), style_.exact ? 0 : std::max(places_ + 3, 11));
  }
  void add(const mpq_class& number) { add_words(Cell::decimal(number, kBatchPlaces).render(style_)); }
  void add(const Approximate& figure) {
    largest_bound_ = std::max(largest_bound_, written_error(figure, places_));
    add(mpq_class(figure.value));
  }

  // Two digits of it, rounded up.
  void add_bound() { add_words(fmt::format("{:.1e}", largest_bound_ * 1.06)); }

  std::string end(const std::optional<std::string>& remark) {
    if (remark && !remark->empty()) text_.append("  ").append(Cell(*remark).render(style_));
    return text_ + '\n';
  }

 private:
  const Style& style_;
  int places_;
  std::string text_;
  double largest_bound_ = 0;
};

template <class Result>
std::string batch_text(const BatchTag& tag, const Result& odds, const Rules& of_batch, const Style& style) {
  constexpr bool kApproximate = std::same_as<Result, ApproximateAnalysis>;
  BatchTextLine line(style, std::to_string(tag.line));
  for (const Outcome outcome : kOutcomes) line.add(odds.outcome[outcome]);
  for (const BetKind bet : kBets) line.add(odds.bets[bet].ev);
  if constexpr (kApproximate) {
    line.add(odds.insurance_gain);
  } else {
    line.add(insurance_gain(odds.bets));
  }
  for (const auto& side : odds.side_bets) line.add(side.ev);
  if (needs_main_bet(of_batch)) {
    for (const auto& side : odds.side_bets) line.add(side.ev_with_main_bet);
  }
  if (kApproximate) line.add_bound();
  return line.end(tag.label);
}

Value tag_record(const BatchTag& tag, Value error) {
  Value record = Value::object();
  record.set("line", tag.line).set("label", tag.label).set("error", std::move(error));
  return record;
}

// Two lines of CSV as one.
std::string joined_cells(std::string first, std::string_view second, const Style& style) {
  first.back() = csv_separator(style);
  return first.append(second);
}

}  // namespace

BatchReport::BatchReport(const Style& style, bool approximate, const Rules& rules, Extras extras)
    : style_(style), approximate_(approximate), rules_(rules), offer_(rules), joint_(extras.joint) {
  check_room(offer_, extras);
  if (style.format != Format::csv) return;
  const Value data = blank_data(OddsFields::in_a_batch);
  odds_columns_ = csv_header(data, style);
  odds_cells_ = std::ranges::count(csv_row(data, style), csv_separator(style)) + 1;
}

std::string BatchReport::heading() const {
  if (style_.format == Format::json) return "";
  if (style_.format == Format::csv)
    return joined_cells(csv_header(tag_record({}, {}), style_), odds_columns_, style_);
  BatchTextLine line(style_, "line");
  for (const Outcome outcome : kOutcomes) line.add_words(name(outcome));
  for (const BetKind bet : kBets) line.add_words(fmt::format("on {}", name(bet)));
  line.add_words("insuring");
  for (const SidePayout& side : offer_.side_bets) line.add_words(label(side.bet));
  if (needs_main_bet(rules_)) {
    for (const SidePayout& side : offer_.side_bets) line.add_words(label(side.bet) + "+main");
  }
  if (approximate_) line.add_words("error bound");
  return line.end({});
}

void BatchReport::check_room(const Offer& offer, Extras extras) const {
  if (style_.format == Format::json) return;
  if (extras.lengths) throw InputError("the lengths have no fixed columns; ask for JSON");
  if (extras.joint && style_.format == Format::text)
    throw InputError("a line of text has no room for the joint table; ask for JSON or CSV");
  if (style_.format == Format::text && offer.main_bet != 0 && !offer.side_bets.empty() &&
      offer_.main_bet == 0)
    throw InputError("a line of text has no room for a main bet that the batch lacks; ask for JSON or CSV");
  const auto id = [](const SidePayout& side) { return std::tie(side.bet.name, side.bet.total); };
  if (extras.joint != joint_ || !std::ranges::equal(offer.side_bets, offer_.side_bets, {}, id, id)) {
    throw InputError(
        "every line has the same columns, so the joint table and the side bets on offer must be set for the "
        "whole batch; or else ask for JSON");
  }
}

Value BatchReport::blank_data(OddsFields fields) const {
  Odds blank;
  if (joint_) blank.joint.emplace();
  for (const SidePayout& side : offer_.side_bets) blank.side_bets.push_back({side.bet});
  const GamePosition position{Shoe::of_packs(1)};
  return approximate_ ? odds_data(position, approximate_of(blank), {}, rules_, fields, style_)
                      : odds_data(position, blank, {}, rules_, fields, style_);
}

template <class Result>
std::string BatchReport::answer(const BatchTag& tag, const GamePosition& position, const Rules& rules,
                                const Result& odds, const Stats& stats) const {
  if (style_.format == Format::text) return batch_text(tag, odds, rules_, style_);
  const bool csv = style_.format == Format::csv;
  Value data =
      odds_data(position, odds, stats, rules, csv ? OddsFields::in_a_batch : OddsFields::all, style_);
  if (csv) return joined_cells(csv_row(tag_record(tag, {}), style_), csv_row(data, style_), style_);
  return json_line(with_label(std::move(data), tag), style_);
}

template std::string BatchReport::answer(const BatchTag&, const GamePosition&, const Rules&, const Odds&,
                                         const Stats&) const;
template std::string BatchReport::answer(const BatchTag&, const GamePosition&, const Rules&,
                                         const ApproximateAnalysis&, const Stats&) const;

Value BatchReport::with_label(Value record, const BatchTag& tag) {
  if (tag.label) record.set("label", *tag.label);
  return record;
}

Value BatchReport::refusal_record(const BatchTag& tag, const std::string& error) {
  return with_label(Value::object({{"line", tag.line}, {"error", error}}), tag);
}

std::string BatchReport::refusal(const BatchTag& tag, const std::string& error) const {
  if (style_.format == Format::csv)
    return joined_cells(csv_row(tag_record(tag, error), style_),
                        std::string(odds_cells_ - 1, csv_separator(style_)) + '\n', style_);
  if (style_.format == Format::text)
    return BatchTextLine(style_, std::to_string(tag.line))
        .end(fmt::format("error: {}{}", error, tag.label ? " (" + *tag.label + ")" : ""));
  return json_line(refusal_record(tag, error), style_);
}

}  // namespace refait
