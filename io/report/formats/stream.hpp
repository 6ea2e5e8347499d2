// A report too long to hold: its records are written as they come, and its other fields at the end.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "io/report/formats/report.hpp"
#include "state/error.hpp"

namespace refait {

using WriteOutput = std::function<void(std::string_view)>;

// Takes reports as the data that JSON would show, for a front end that does not print them.
class ReportKeeper {
 public:
  virtual ~ReportKeeper() = default;

  // One that stands for a refused line comes with the refusal. Any thread may call this, one at a time.
  virtual void keep_record(Value record, const std::optional<Error>& refusal) = 0;

  // The records form the field `list`, if it is named. A report with no other data is only its records.
  virtual void keep(std::string_view list, Report rest) = 0;
};

// Where reports go: to the keeper if there is one, and otherwise out as text.
struct Output {
  WriteOutput write{};
  ReportKeeper* keeper = nullptr;
};

class ReportStream {
 public:
  // In JSON the records form the array `list`; in CSV they are all there is.
  ReportStream(std::string list, const Style& style, Output output);

  void add_record(Value record);    // for JSON and CSV
  void add_text(const Text& text);  // for text
  void finish(Report rest);         // it has a csv_blank, and at least one field of data

 private:
  std::string list_;
  Style style_;
  Output output_;
  bool begun_ = false;
};

}  // namespace refait
