#include "solver/tables/table_question.hpp"

#include <numeric>

#include "state/coup.hpp"

namespace refait {

int TableQuestion::fewest_points() const { return of_coups() ? kFewestCoupPoints : sum_of(targets); }

std::size_t TableQuestion::fractions() const {
  return of_coups() ? kOutcomes.size() + (joint ? kRowCells : 0) + (leads ? kValues : 0) : 1;
}

std::vector<std::size_t> TableQuestion::figures_in_full() const {
  std::vector<std::size_t> figures(of_coups() ? kOutcomes.size() : 1);
  std::iota(figures.begin(), figures.end(), 0);
  std::size_t next = figures.size();
  ByTotals<std::size_t> cells{};
  for (int noir = 0; joint && noir < kValues; ++noir) {
    for (int rouge = 0; rouge < kValues; ++rouge)
      figures.push_back(cells[noir][rouge] = rouge < noir ? cells[rouge][noir] : next++);
  }
  while (next < fractions()) figures.push_back(next++);
  return figures;
}

void pack_odds(const CoupOdds& odds, RowOdds& row) {
  row.engine = odds.stats.engine;
  row.fractions.resize(
      TableQuestion{.joint = odds.joint.has_value(), .leads = odds.leads.has_value()}.fractions());
  auto next = row.fractions.begin();
  for (const Outcome outcome : kOutcomes) *next++ = odds.outcomes[outcome];
  for (int noir = 0; odds.joint && noir < kValues; ++noir)
    next = std::copy((*odds.joint)[noir].begin() + noir, (*odds.joint)[noir].end(), next);
  if (odds.leads) std::ranges::copy(*odds.leads, next);
}

CoupOdds unpack_odds(const TableQuestion& question, RowOdds row) {
  CoupOdds odds{.stats = {row.engine, Source::table}};
  auto next = row.fractions.begin();
  for (const Outcome outcome : kOutcomes) odds.outcomes[outcome].swap(*next++);
  if (question.joint) {
    Joint& joint = odds.joint.emplace();
    for (int noir = 0; noir < kValues; ++noir) {
      for (int rouge = 0; rouge < noir; ++rouge) joint[noir][rouge] = joint[rouge][noir];
      for (int rouge = noir; rouge < kValues; ++rouge) joint[noir][rouge].swap(*next++);
    }
  }
  if (question.leads) std::swap_ranges(next, row.fractions.end(), odds.leads.emplace().begin());
  return odds;
}

}  // namespace refait
