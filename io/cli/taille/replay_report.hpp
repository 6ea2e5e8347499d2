// What `replay` prints and draws, built a coup at a time.
#pragma once

#include <cstdint>
#include <vector>

#include "io/report/chart.hpp"
#include "io/report/stream.hpp"
#include "io/taille/tally.hpp"

namespace refait::cli {

class ReplayReport {
 public:
  ReplayReport(const Style& style, WriteOutput write, Language language, Insurance insurance);

  void add_coup(const LoggedCoup& coup, const Odds& before);
  void add_left_over(const LoggedCoup& unfinished);

  // Text waits until its columns can be aligned; this writes what is waiting.
  void flush();

  void finish(std::int64_t tailles, const Shoe& fresh);

 private:
  void announce_taille(const LoggedCoup& coup);
  void add_rows(const LoggedCoup& coup, const Odds& before);

  ReportStream stream_;
  bool as_text_;
  Language language_;
  Insurance insurance_;
  Tally tally_;
  Text waiting_;
  int coups_waiting_ = 0;
  std::int64_t taille_ = 0;
  std::int64_t cards_left_over_ = 0;
};

inline constexpr std::size_t kPlottedTailles = 4;
inline constexpr std::size_t kPlottedCoups = 10'000;  // of each taille

// Each bet's value through each of the first tailles.
class ReplayCharts {
 public:
  void add_coup(const LoggedCoup& coup, const Odds& before);

  [[nodiscard]] const std::vector<Chart>& charts() const { return charts_; }
  [[nodiscard]] bool cut_short() const { return cut_short_; }

 private:
  std::vector<Chart> charts_;
  std::int64_t taille_ = 0;
  bool cut_short_ = false;
};

}  // namespace refait::cli
