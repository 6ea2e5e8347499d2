// What a replay shows and draws, built a coup at a time.
#pragma once

#include <cstdint>
#include <vector>

#include "io/notation/log_reader.hpp"
#include "io/report/chart.hpp"
#include "io/report/stream.hpp"
#include "solver/taille/replay.hpp"

namespace refait {

// Each bet's value through each of the first tailles.
class ReplayCharts {
 public:
  void add_coup(const DealtCoup& coup, const Analysis& before);

  // Warns if some coups are left out, and throws InputError if there are none at all.
  [[nodiscard]] const std::vector<Chart>& charts(const Warn& warn) const;

 private:
  std::vector<Chart> charts_;
  std::int64_t taille_ = 0;
  bool cut_short_ = false;
};

// Replays the logs, and writes each coup as it comes. `charts` may be null.
void report_replay(LogReader& logs, const Rules& rules, const SolveOptions& options, const Style& style,
                   const Output& output, ReplayCharts* charts);

}  // namespace refait
