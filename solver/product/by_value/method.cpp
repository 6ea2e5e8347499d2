#include "solver/product/by_value/method.hpp"

#include <optional>

#include "solver/product/by_value/plan_builder.hpp"

namespace refait::by_value {
namespace {

constexpr Look kEnds{.constant = 0, .per_card = 1};

template <class Item>
std::array<Item, 2> in_order(int row, const Item& its, const Item& others) {
  return row == 0 ? std::array{its, others} : std::array{others, its};
}

// Of both rows, at one level.
struct LevelShapes {
  Shapes waiting{};
  Shapes ended{};

  [[nodiscard]] Shapes one_waiting(int row) const { return in_order(row, waiting[row], ended[1 - row]); }
};
using LevelsOfShapes = std::array<LevelShapes, kStartLevel + 1>;

// A low ending's part in the moment of order 0 or 1, if it has one.
std::optional<Look> low_ending(int over, int moment) {
  const int points = kLowestLevel - 1 - over;
  const LowEnding ending = kLowEndings[over];
  if (moment == 0) return Look{.points = points, .constant = 0, .per_card = 1, .per_point = ending.per_point};
  if (ending.per_two == 0) return std::nullopt;
  return Look{.points = points, .constant = ending.per_two};
}

// Adds the views in which `row` ends with a low overshoot and the other row has ended already.
void end_low(std::vector<View>& views, const MomentTables& moments, int row, int over) {
  for (int moment = 0; moment < 2; ++moment) {
    const auto [k, l] = in_order(row, moment, 0);
    if (const auto look = low_ending(over, moment))
      views.push_back({moments[k][l], in_order(row, *look, {})});
  }
}

// Of the deals in which the second row ends above the first. They also count the ties above the lowest level,
// which saves a pass over each table, and which cancel in a lead.
struct RisingTables {
  Table both_waiting;
  Table first_waiting;
  Table both_ended;
};

class Method {
 public:
  Method(const Problem& problem, const Shortcuts& shortcuts, std::pmr::memory_resource& memory)
      : problem_(problem), shortcuts_(shortcuts), builder_(problem, memory), first_(problem, 0) {
    if (!problem.symmetric()) second_.emplace(problem, 1);
    plain_ = shapes_of(&RowStates::plain);
  }

  Plan plan() && {
    if (problem_.wanted == Wanted::hit) {
      sum_hit();
    } else {
      problem_.leads ? sum_leads() : go_forward();
      sum_cells();
    }
    return std::move(builder_).build();
  }

 private:
  LevelsOfShapes shapes_of(Levels RowStates::* levels) {
    LevelsOfShapes shapes;
    for (int level = kLowestLevel; level <= kStartLevel; ++level) {
      const auto make = [&](StateSet Level::* set, bool waiting) -> Shapes {
        const Shape* first = builder_.shape((first_.*levels)[level].*set, waiting);
        return {first, second_ ? builder_.shape(((*second_).*levels)[level].*set, waiting) : first};
      };
      shapes[level] = {make(&Level::waiting, true), make(&Level::ended, false)};
    }
    return shapes;
  }

  [[nodiscard]] Finish finishing(Stock twos, Deal deal) const {
    Finish finish{};
    for (auto& sums : finish.sums) sums.fill(-1);
    finish.twos = twos;
    finish.deal = deal;
    finish.imaginary_cards = problem_.one_row() ? 1 : 0;
    finish.hit = problem_.wanted == Wanted::hit;
    return finish;
  }

  void go_forward() {
    forward_[kStartLevel] = builder_.start(plain_[kStartLevel].waiting);
    for (int value = kValues; value >= kLowestLevel; --value) {
      forward_[value] =
          builder_.place(forward_[value + 1], plain_[value].waiting, value, Stock::all, Direction::forward);
    }
  }

  // Any card of a row that hits its target could come last, so the rows have ended from the start.
  void sum_hit() {
    Table ways = builder_.start(plain_[kStartLevel].ended);
    for (int value = kValues; value >= kLowestLevel; --value)
      ways = builder_.place(ways, plain_[value].ended, value, Stock::all, Direction::forward);
    Finish finish = finishing(Stock::all, Deal::whole);
    finish.sums[0][0] = cell_sum(0, 0);
    builder_.finish(ways.shapes, finish, ways);
  }

  // The sum for the deals in which `row` ends on `over` and the other row on `higher`; negative if none.
  [[nodiscard]] int sum_for(int row, int over, int higher) const {
    if (over == higher) return cell_sum(over, over);
    if (!shortcuts_.sums_side(row)) return -1;
    const auto [first, second] =
        problem_.wanted == Wanted::table ? in_order(row, over, higher) : in_order(row, 0, 1);
    return cell_sum(first, second);
  }

  void sum_cells() {
    Finish finish = finishing(Stock::all, Deal::whole);
    for (int over = 0; over < kLowestLevel; ++over) {
      for (int higher = over; higher < kLowestLevel; ++higher) {
        finish.sums[over][higher] = sum_for(0, over, higher);
        finish.sums[higher][over] = sum_for(1, over, higher);
      }
    }
    const MomentTables moments = builder_.finish(plain_[kLowestLevel].ended, finish, forward_[kLowestLevel]);
    std::array<Table, kStartLevel> both_ended{};
    both_ended[kLowestLevel] = moments[0][0];
    for (int level = kLowestLevel + 1; level <= kValues; ++level) {
      both_ended[level] = builder_.place(both_ended[level - 1], plain_[level].ended, level - 1, Stock::all,
                                         Direction::backward);
      // An imaginary row ends on its target whatever is on offer.
      const int over = problem_.one_row() ? 0 : level - 1;
      const Look first_ends = problem_.one_row() ? Look{.points = level - 1} : kEnds;
      builder_.meet(cell_sum(over, level - 1), forward_[level], {both_ended[level], {first_ends, kEnds}});
    }
    for (int row = 0; row < 2 && !problem_.one_row(); ++row) {
      if (shortcuts_.sums_side(row)) sum_side(row, moments, both_ended);
    }
  }

  // The deals in which `row` ends lower. A table takes one of its totals at a time, and the outcomes all.
  void sum_side(int row, const MomentTables& moments, const std::array<Table, kStartLevel>& both_ended) {
    const int totals_at_once = problem_.wanted == Wanted::table ? 1 : kValues;
    for (int lowest = 0; lowest < kValues - 1; lowest += totals_at_once) {
      const auto wanted = [&](int over) { return lowest <= over && over < lowest + totals_at_once; };
      Table backward;
      for (int level = std::max(lowest + 1, kLowestLevel); level < kValues; ++level) {
        std::vector<View> endings;
        for (int over = 0; level == kLowestLevel && over < level - 1; ++over) {
          if (wanted(over)) end_low(endings, moments, row, over);
        }
        if (wanted(level - 1)) endings.push_back({both_ended[level], in_order(row, kEnds, {})});
        if (!endings.empty()) {
          if (backward.id != kNoTable) endings.push_back({backward});
          backward = builder_.add(plain_[level].one_waiting(row), endings);
        }
        backward = builder_.place(backward, plain_[level + 1].one_waiting(row), level, Stock::all,
                                  Direction::backward);
        builder_.meet(sum_for(row, lowest, level), forward_[level + 1], {backward, in_order(row, {}, kEnds)});
      }
    }
  }

  RisingTables place(const RisingTables& in, const LevelShapes& shapes, int value, Stock stock) {
    return {builder_.place(in.both_waiting, shapes.waiting, value, stock, Direction::forward),
            builder_.place(in.first_waiting, shapes.one_waiting(0), value, stock, Direction::forward),
            builder_.place(in.both_ended, shapes.ended, value, stock, Direction::forward)};
  }

  RisingTables place_and_end(const RisingTables& in, const LevelShapes& shapes, int value, Stock stock) {
    RisingTables out;
    out.both_waiting = builder_.place(in.both_waiting, shapes.waiting, value, stock, Direction::forward);
    out.first_waiting = builder_.place(in.first_waiting, shapes.one_waiting(0), value, stock,
                                       Direction::forward, View{out.both_waiting, {{{}, kEnds}}});
    out.both_ended = builder_.place(in.both_ended, shapes.ended, value, stock, Direction::forward,
                                    View{out.first_waiting, {{kEnds, {}}}});
    return out;
  }

  RisingTables place_and_end_backward(const RisingTables& in, const LevelShapes& shapes, int value) {
    RisingTables out;
    out.both_ended = builder_.place(in.both_ended, shapes.ended, value, Stock::all, Direction::backward);
    out.first_waiting = builder_.place(in.first_waiting, shapes.one_waiting(0), value, Stock::all,
                                       Direction::backward, View{out.both_ended, {{kEnds, {}}}});
    out.both_waiting = builder_.place(in.both_waiting, shapes.waiting, value, Stock::all, Direction::backward,
                                      View{out.first_waiting, {{{}, kEnds}}});
    return out;
  }

  // A first card v is one card fewer to place and v points fewer to need. Forward tables know nothing of the
  // lower values, and backward ones nothing of the higher, so one sweep each way serves all the values.
  void sum_leads() {
    const LevelsOfShapes one_short = shapes_of(&RowStates::one_short);
    const LevelsOfShapes with_first_card = shapes_of(&RowStates::with_first_card);
    std::array<RisingTables, kStartLevel> kept_back;
    const RisingTables lowest = go_forward_keeping_one_back(one_short, kept_back);
    if (first_.count(2) > 0)
      meet_with_first_card(2, lowest, finish_rising(with_first_card, Stock::all_but_one));

    RisingTables back = finish_rising(with_first_card, Stock::all);
    for (int value = kLowestLevel; value <= kValues; ++value) {
      if (value > kLowestLevel) back = place_and_end_backward(back, with_first_card[value], value - 1);
      // With a single card there was nothing else to place, so its tables are still those of the level above.
      const int levels_apart = first_.count(value) == 1 ? 1 : 0;
      if (first_.count(value) > 0) meet_with_first_card(value, kept_back[value], back, levels_apart);
    }
  }

  // Returns the tables of the lowest level, before any row ends there.
  RisingTables go_forward_keeping_one_back(const LevelsOfShapes& one_short,
                                           std::array<RisingTables, kStartLevel>& kept_back) {
    const LevelShapes& top = plain_[kStartLevel];
    RisingTables ways{builder_.start(top.waiting), builder_.add(top.one_waiting(0), {}),
                      builder_.add(top.ended, {})};
    for (int value = kValues; value >= kLowestLevel; --value) {
      Stock rest = Stock::all;
      kept_back[value] = ways;
      if (first_.count(value) > 1) {
        ways = kept_back[value] = place(ways, one_short[value], value, Stock::all_but_one);
        rest = Stock::one;
      }
      ways = value > kLowestLevel ? place_and_end(ways, plain_[value], value, rest)
                                  : place(ways, plain_[value], value, rest);
      forward_[value] = ways.both_waiting;
    }
    return ways;
  }

  RisingTables finish_rising(const LevelsOfShapes& levels, Stock twos) {
    const LevelShapes& shapes = levels[kLowestLevel];
    const MomentTables moments = builder_.finish(shapes.ended, finishing(twos, Deal::after_first_card));
    std::vector<View> first_ends;
    std::vector<View> both_end;
    for (int over = 0; over < kLowestLevel; ++over) {
      end_low(first_ends, moments, 0, over);
      for (int higher = over + 1; higher < kLowestLevel; ++higher) {
        for (int k = 0; k < 2; ++k) {
          for (int l = 0; l < 2; ++l) {
            if (const auto second = low_ending(higher, l))
              both_end.push_back({moments[k][l], {low_ending(over, k).value(), *second}});
          }
        }
      }
    }
    return {builder_.add(shapes.waiting, both_end), builder_.add(shapes.one_waiting(0), first_ends),
            moments[0][0]};
  }

  void meet_with_first_card(int value, const RisingTables& forward, const RisingTables& backward,
                            int levels_apart = 0) {
    for (const auto table :
         {&RisingTables::both_waiting, &RisingTables::first_waiting, &RisingTables::both_ended}) {
      for (int row = 0; row < 2; ++row) {
        View view{backward.*table, in_order(row, Look{.points = value}, {})};
        for (int each = 0; each < 2; ++each)
          view.looks[each].points += view.table.shapes[each]->waiting() ? levels_apart : 0;
        builder_.meet(lead_sum(value, row), forward.*table, view);
      }
    }
  }

  const Problem& problem_;
  const Shortcuts& shortcuts_;
  PlanBuilder builder_;
  RowStates first_;
  std::optional<RowStates> second_;  // unless it is like the first
  LevelsOfShapes plain_;
  std::array<Table, kStartLevel + 1> forward_{};  // with both rows waiting
};

}  // namespace

Plan make_plan(const Problem& problem, const Shortcuts& shortcuts, std::pmr::memory_resource& memory) {
  return Method(problem, shortcuts, memory).plan();
}

}  // namespace refait::by_value
