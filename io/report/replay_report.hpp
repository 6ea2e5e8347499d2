// What a replay shows and draws, built a coup at a time.
#pragma once

#include <cstdint>
#include <vector>

#include "io/notation/place.hpp"
#include "io/report/chart.hpp"
#include "io/report/stream.hpp"
#include "io/values.hpp"
#include "solver/taille/replay.hpp"

namespace refait {

class ReplayReport {
 public:
  ReplayReport(const Style& style, WriteOutput write, Language language, Rules rules);

  // As replay() hands them over. The place is that of the coup's first card.
  void add(const DealtCoup& coup, const std::optional<Solved<Odds>>& before, const Place& place);

  // Text waits until its columns can be aligned; this writes what is waiting.
  void flush();

  void finish(const Tally& tally, const Shoe& fresh);

 private:
  void announce_taille(std::int64_t taille, const Place& place);
  void add_rows(const DealtCoup& coup, const Odds& before);
  void add_left_over(const Coup& unfinished);

  ReportStream stream_;
  bool as_text_;
  Language language_;
  Rules rules_;
  Text waiting_;
  int coups_waiting_ = 0;
  std::int64_t taille_ = 0;
};

// Each bet's value through each of the first tailles.
class ReplayCharts {
 public:
  void add_coup(const DealtCoup& coup, const Odds& before);

  // Warns if some coups are left out, and throws InputError if there are none at all.
  [[nodiscard]] const std::vector<Chart>& charts(const Warn& warn) const;

 private:
  std::vector<Chart> charts_;
  std::int64_t taille_ = 0;
  bool cut_short_ = false;
};

}  // namespace refait
