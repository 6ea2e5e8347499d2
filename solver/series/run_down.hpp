// The series for one shoe, and its first orders before each coup as a taille runs down.
#pragma once

#include "solver/series/series.hpp"
#include "state/taille.hpp"

namespace refait {

inline constexpr int kRunDownOrders = 4;

struct CoupSeries {
  std::int64_t taille;
  std::int64_t coup;
  Urn urn;  // as it stood before the coup
  Series series{};
};

using RunDown = std::vector<CoupSeries>;

struct SeriesStudy {
  Urn urn;
  std::optional<RunDown> run_down{};
  Series series{};

  [[nodiscard]] bool has_every_exact_chance() const;
};

// The shoe before each coup, not yet solved. Throws LimitError for too many.
RunDown shoes_before(CoupSource& coups);

// Fills in every series of the study. The progress runs once over all the terms, and once more over the exact
// chances, which are usually far quicker. Throws as series_terms does.
SeriesStudy solve_study(SeriesStudy study, const Targets& targets, int order,
                        const SolveOptions& options = {});

}  // namespace refait
