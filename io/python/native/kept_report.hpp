// A command's report, kept in memory within the memory limit.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "io/python/native/columns.hpp"
#include "io/report/formats/stream.hpp"
#include "solver/options.hpp"
#include "solver/support/memory_budget.hpp"

namespace refait::python {

struct Keeping {
  bool in_columns = false;
  bool refusals = false;  // otherwise the first one ends the work
};

class KeptReport final : public ReportKeeper {
 public:
  explicit KeptReport(Keeping keeping) : keeping_(keeping) {}

  void limit_memory(std::uint64_t bytes) { memory_ = MemoryBudget(bytes); }

  void keep_record(Value record, const std::optional<Error>& refusal) override;
  void keep(std::string_view list, Report rest) override;

  [[nodiscard]] std::size_t records() const { return records_; }

  // Null until it is complete. The data of a report that is only a list is that list.
  [[nodiscard]] const std::shared_ptr<const Report>& report() const { return report_; }

  // Instead of that list. Of the text, only a record's own fields are kept, by name and then by row.
  [[nodiscard]] bool in_columns() const { return keeping_.in_columns; }
  [[nodiscard]] Columns& columns() { return columns_; }
  [[nodiscard]] const std::map<std::string, std::map<std::size_t, std::string>>& texts() const {
    return texts_;
  }

 private:
  void add_to_columns(const Value& record, bool refused);

  Keeping keeping_;
  MemoryBudget memory_{kDefaultMaxMemory};
  std::size_t records_ = 0;
  Value list_ = Value::array();
  Columns columns_;
  std::map<std::string, std::map<std::size_t, std::string>> texts_;
  std::shared_ptr<const Report> report_;
};

}  // namespace refait::python
