#include "solver/stored_answers.hpp"

#include <algorithm>
#include <cmath>

namespace refait {
namespace {

// An urn's list of grids holds the seconds that the slowest took, then the sides of the latest few.
constexpr std::size_t kMostGridsListed = 16;

// The plainest, then those that an earlier release would have used: it kept a question as it was asked.
std::array<Wording, 3> wordings_of(StateKind kind, const Wording& asked) {
  return {plainest(kind, asked), asked, {asked.urn, {asked.targets.rbegin(), asked.targets.rend()}}};
}

std::size_t cells_of_law(const Wording& wording) {
  return std::llround(std::min(std::pow(wording.urn.values(), wording.targets.size()), kMaxLawCells + 1.0));
}

// The same law for rows in another order, or an urn with more or fewer absent values at its end.
Law reworded_law(const Law& law, const Wording& from, const Wording& to) {
  // What a point of overshoot in each row of `to` adds to the index in `law`.
  std::vector<std::size_t> strides(to.targets.size());
  std::size_t stride = 1;
  for (std::size_t row = from.targets.size(); row-- > 0; stride *= from.urn.values()) {
    std::size_t twin = strides.size() - 1;
    while (strides[twin] != 0 || to.targets[twin] != from.targets[row]) --twin;
    strides[twin] = stride;
  }
  Law reworded(cells_of_law(to));
  const auto values = static_cast<std::size_t>(to.urn.values());
  for (std::size_t cell = 0; cell < reworded.size(); ++cell) {
    std::size_t source = 0;
    bool possible = true;
    for (std::size_t row = strides.size(), overs = cell; row-- > 0; overs /= values) {
      possible = possible && overs % values < from.urn.counts.size();
      source += overs % values * strides[row];
    }
    if (possible) reworded[cell] = law[source];
  }
  return reworded;
}

bool covers(const GridShape& shape, int first, int second) {
  return first <= shape.first && second <= shape.second;
}

// The shape must cover these targets, in one order or the other.
std::size_t cell_either_way(const GridShape& shape, int one, int other) {
  return covers(shape, one, other) ? shape.cell(one, other) : shape.cell(other, one);
}

GridCells part_of_grid(const GridCells& cells, const GridShape& whole, const GridShape& part) {
  GridCells chances;
  chances.reserve(part.cells());
  for (int first = 0; first <= part.first; ++first) {
    for (int second = 0; second <= part.second; ++second)
      chances.push_back(cells[cell_either_way(whole, first, second)]);
  }
  return chances;
}

std::vector<GridShape> shapes_in(const Fractions& list) {
  const auto side = [&](std::size_t i) {
    return static_cast<int>(std::clamp<double>(list[i].get_d(), 0, kMaxTargetSum));
  };
  std::vector<GridShape> shapes;
  for (std::size_t i = 1; i + 1 < list.size(); i += 2) shapes.push_back({side(i), side(i + 1)});
  return shapes;
}

}  // namespace

std::string StoredAnswers::key(StateKind kind, const Wording& wording) const {
  return state_key(kind, static_cast<int>(engine_), wording.urn, wording.targets);
}

std::optional<Fractions> StoredAnswers::find(StateKind kind, const Wording& wording, std::size_t fractions,
                                             const std::string& suffix) {
  std::string whole_key = key(kind, wording) + suffix;
  if (std::ranges::count(missed_, whole_key) > 0) return std::nullopt;
  if (auto stored = store_.find(whole_key); stored && stored->size() == fractions) return stored;
  missed_.push_back(std::move(whole_key));
  return std::nullopt;
}

void StoredAnswers::keep(StateKind kind, const Wording& wording, const Fractions& fractions,
                         const std::string& suffix) {
  store_.keep_solved(key(kind, wording) + suffix, fractions, seconds_);
}

std::optional<mpq_class> StoredAnswers::find_hit(const Wording& asked) {
  for (const Wording& wording : wordings_of(StateKind::hit, asked)) {
    if (const auto hit = find(StateKind::hit, wording, 1)) return hit->front();
  }
  const Wording whole = plainest(StateKind::totals, asked);
  const Targets& targets = whole.targets;
  // Both rows of a coup hit their targets in a refait.
  if (targets.size() == 2 && targets.front() == kRowTarget && whole.urn.values() <= kValues) {
    Wording coup{whole.urn, {kRowTarget - targets.back(), 0}};
    coup.urn.counts.resize(kValues);
    if (const auto outcomes = find(StateKind::coup, coup, kOutcomes.size()))
      return (*outcomes)[static_cast<std::size_t>(Outcome::refait)];
  }
  if (const auto law = find(StateKind::totals, whole, cells_of_law(whole))) return law->front();
  if (targets.size() > 2) return std::nullopt;
  const GridShape corner = GridShape::up_to(targets);
  const std::optional<Grid> grid = find_listed_grid(asked.urn, corner);
  if (!grid) return std::nullopt;
  return grid->cells[grid->shape.cell(corner.first, corner.second)];
}

void StoredAnswers::keep_hit(const Wording& asked, const mpq_class& chance) {
  keep(StateKind::hit, plainest(StateKind::hit, asked), {chance});
}

std::optional<Law> StoredAnswers::find_law(const Wording& asked) {
  for (const Wording& wording : wordings_of(StateKind::totals, asked)) {
    if (auto law = find(StateKind::totals, wording, cells_of_law(wording)))
      return wording == asked ? std::move(*law) : reworded_law(*law, wording, asked);
  }
  return std::nullopt;
}

void StoredAnswers::keep_law(const Wording& asked, const Law& law) {
  const Wording plain = plainest(StateKind::totals, asked);
  if (plain == asked) return keep(StateKind::totals, plain, law);
  keep(StateKind::totals, plain, reworded_law(law, asked, plain));
}

std::string StoredAnswers::key_of_shapes(const Urn& urn) const {
  return key(StateKind::grid_shapes, plainest(StateKind::grid_shapes, {urn, {}}));
}

// The smallest that is still stored and covers this shape, whose first side is the longer.
std::optional<StoredAnswers::Grid> StoredAnswers::find_listed_grid(const Urn& urn, const GridShape& least) {
  std::vector<GridShape> shapes = shapes_in(store_.find(key_of_shapes(urn)).value_or(Fractions()));
  std::ranges::sort(shapes, {}, &GridShape::cells);
  for (const GridShape& shape : shapes) {
    if (!covers(shape, least.first, least.second)) continue;
    if (auto cells = find(StateKind::grid, plainest(StateKind::grid, {urn, shape.corner()}), shape.cells()))
      return Grid{shape, std::move(*cells)};
  }
  return std::nullopt;
}

std::optional<GridCells> StoredAnswers::find_grid(const Wording& asked) {
  const GridShape shape = GridShape::up_to(asked.targets);
  const auto wordings = wordings_of(StateKind::grid, asked);
  for (const Wording& wording : wordings) {
    if (const auto cells = find(StateKind::grid, wording, shape.cells()))
      return part_of_grid(*cells, GridShape::up_to(wording.targets), shape);
  }
  const std::optional<Grid> grid = find_listed_grid(asked.urn, GridShape::up_to(wordings.front().targets));
  if (!grid) return std::nullopt;
  return part_of_grid(grid->cells, grid->shape, shape);
}

void StoredAnswers::keep_grid(const Wording& asked, const GridCells& cells) {
  const Wording plain = plainest(StateKind::grid, asked);
  const GridShape shape = GridShape::up_to(asked.targets);
  const GridShape kept = GridShape::up_to(plain.targets);
  if (shape.first == kept.first) {
    keep(StateKind::grid, plain, cells);
  } else {
    keep(StateKind::grid, plain, part_of_grid(cells, shape, kept));
  }
  const Fractions before = store_.find(key_of_shapes(asked.urn)).value_or(Fractions());
  const double seconds = std::max(seconds_, before.empty() ? 0 : before.front().get_d());
  Fractions list{seconds, kept.first, kept.second};
  for (const GridShape& other : shapes_in(before)) {
    if (!covers(kept, other.first, other.second) && list.size() < 2 * kMostGridsListed)
      list.insert(list.end(), {other.first, other.second});
  }
  store_.keep_solved(key_of_shapes(asked.urn), list, seconds);
}

}  // namespace refait
