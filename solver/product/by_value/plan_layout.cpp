#include "solver/product/by_value/plan_layout.hpp"

#include <algorithm>

namespace refait::by_value {
namespace {

template <class Visit>
void for_each_input(const Operation& operation, const Visit& visit) {
  if (const auto* place = std::get_if<Place>(&operation)) {
    visit(place->in);
    if (place->plus) visit(place->plus->table);
  }
  if (const auto* add = std::get_if<Add>(&operation)) {
    for (const Term& term : add->terms) visit(term.table);
  }
  if (const auto* meet = std::get_if<Meet>(&operation)) {
    visit(meet->forward);
    visit(meet->backward.table);
  }
  if (const auto* finish = std::get_if<Finish>(&operation); finish != nullptr && finish->forward != kNoTable)
    visit(finish->forward);
}

template <class Visit>
void for_each_output(Operation& operation, const Visit& visit) {
  if (auto* start = std::get_if<Start>(&operation)) visit(start->out);
  if (auto* place = std::get_if<Place>(&operation)) visit(place->out);
  if (auto* add = std::get_if<Add>(&operation)) visit(add->out);
  if (auto* finish = std::get_if<Finish>(&operation)) {
    for (auto& pair : finish->moments) std::for_each(pair.begin(), pair.end(), visit);
  }
}

bool adds_to_a_sum(const Operation& operation) {
  const auto* finish = std::get_if<Finish>(&operation);
  return std::holds_alternative<Meet>(operation) || (finish != nullptr && finish->forward != kNoTable);
}

// Returns, for each table, the last of the remaining operations that reads it.
std::vector<int> drop_unused(Plan& plan) {
  std::vector<int> reads_from_end(plan.tables.size(), -1);
  int kept = 0;
  for (auto operation = plan.operations.rbegin(); operation != plan.operations.rend(); ++operation) {
    bool used = adds_to_a_sum(*operation);
    for_each_output(*operation, [&](TableId& table) {
      if (reads_from_end[table] < 0) table = kNoTable;
      used = used || table != kNoTable;
    });
    if (!used) continue;
    for_each_input(*operation, [&](TableId table) {
      if (reads_from_end[table] < 0) reads_from_end[table] = kept;
    });
    if (const auto place = plan.operations.rbegin() + kept++; place != operation)
      *place = std::move(*operation);
  }
  plan.operations.erase(plan.operations.begin(), plan.operations.end() - kept);
  for (int& read : reads_from_end) read = kept - 1 - read;
  return reads_from_end;
}

}  // namespace

void lay_out(Plan& plan) {
  const std::vector<int> last_read = drop_unused(plan);
  const auto size = [&](TableId table) { return plan.tables[table].lines * plan.tables[table].columns; };
  std::vector<TableId> live;  // in order of place
  for (int now = 0; now < std::ssize(plan.operations); ++now) {
    std::erase_if(live, [&](TableId table) { return last_read[table] < now; });
    for_each_output(plan.operations[now], [&](TableId table) {
      if (table == kNoTable) return;
      std::size_t offset = 0;
      auto next = live.begin();
      for (; next != live.end() && plan.tables[*next].offset < offset + size(table); ++next)
        offset = plan.tables[*next].offset + size(*next);
      live.insert(next, table);
      plan.tables[table].offset = offset;
      plan.numbers = std::max(plan.numbers, offset + size(table));
      plan.entries += static_cast<std::int64_t>(size(table));
    });
  }
}

}  // namespace refait::by_value
