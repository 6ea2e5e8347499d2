#include "solver/product/by_value/plan_builder.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <optional>

#include "solver/product/by_value/plan_layout.hpp"

namespace refait::by_value {

// A row with n cards needs at most kMostLowNeed − 3n points at the lowest level, which has the most states.
static_assert((kMostLowNeed + 2) * (kMostHighCards + 1) / 2 < kMostStates);

namespace {

// From the end, since what is asked for again was nearly always made just before.
template <class Key>
std::optional<std::size_t> index_of(const std::vector<Key>& keys, const Key& key) {
  const auto found = std::find(keys.rbegin(), keys.rend(), key);
  return found == keys.rend() ? std::nullopt : std::optional<std::size_t>(keys.rend() - found - 1);
}

}  // namespace

Shape::Shape(const StateSet& set, bool waiting) : waiting_(waiting) {
  for (int cards = 0; cards <= kMostHighCards; ++cards) {
    for (std::uint64_t needs = set.needs(cards); needs != 0; needs &= needs - 1) {
      const int need = std::countr_zero(needs);
      index_[cards][need] = static_cast<StateIndex>(size_);
      states_[size_++] = {static_cast<std::int8_t>(cards), static_cast<std::int8_t>(need)};
    }
  }
}

Table PlanBuilder::new_table(const Shapes& shapes, bool symmetric) {
  plan_.tables.push_back(
      {static_cast<std::size_t>(shapes[0]->size()), static_cast<std::size_t>(shapes[1]->size())});
  return {static_cast<TableId>(plan_.tables.size() - 1), shapes, symmetric && shapes[0] == shapes[1]};
}

Table PlanBuilder::start(const Shapes& shapes) {
  const Table out = new_table(shapes, true);
  plan_.operations.emplace_back(Start{out.id});
  return out;
}

Table PlanBuilder::place(const Table& in, const Shapes& shapes, int value, Stock stock, Direction direction,
                         const std::optional<View>& plus) {
  const Table out = new_table(shapes, in.symmetric && !plus);
  plan_.operations.emplace_back(Place{out.id,
                                      in.id,
                                      value,
                                      stock,
                                      {links(*shapes[0], *in.shapes[0], value, stock, direction),
                                       links(*shapes[1], *in.shapes[1], value, stock, direction)},
                                      out.symmetric,
                                      plus ? std::optional(term(shapes, *plus)) : std::nullopt});
  return out;
}

Table PlanBuilder::add(const Shapes& shapes, const std::vector<View>& views) {
  const Table out = new_table(shapes, false);
  Add add{out.id, {}};
  add.terms.reserve(views.size());
  for (const View& view : views) add.terms.push_back(term(shapes, view));
  plan_.operations.emplace_back(std::move(add));
  return out;
}

void PlanBuilder::meet(int sum, const Table& forward, const View& backward) {
  plan_.operations.emplace_back(Meet{sum, forward.id, term(forward.shapes, backward)});
}

MomentTables PlanBuilder::finish(const Shapes& shapes, Finish finish, const Table& forward) {
  MomentTables tables;
  for (int k = 0; k < 2; ++k) {
    for (int l = 0; l < 2; ++l) finish.moments[k][l] = (tables[k][l] = new_table(shapes, k == l)).id;
  }
  finish.symmetric = tables[0][0].symmetric;
  finish.forward = forward.id;
  finish.chains[0] = chains(0, *shapes[0], forward.shapes[0]);
  finish.chains[1] = finish.symmetric ? finish.chains[0] : chains(1, *shapes[1], forward.shapes[1]);
  plan_.operations.emplace_back(finish);
  return tables;
}

Plan PlanBuilder::build() && {
  lay_out(plan_);
  return std::move(plan_);
}

Term PlanBuilder::term(const Shapes& shapes, const View& view) {
  return {view.table.id,
          {picks(*shapes[0], *view.table.shapes[0], view.looks[0]),
           picks(*shapes[1], *view.table.shapes[1], view.looks[1])}};
}

const Links* PlanBuilder::links(const Shape& to, const Shape& from, int value, Stock stock,
                                Direction direction) {
  if (const auto made = index_of(linked_, std::tuple(&to, &from))) return &plan_.links[*made];
  linked_.emplace_back(&to, &from);
  Links& links = plan_.links.emplace_back(
      Links{std::pmr::vector<Links::State>(to.size(), plan_.operations.get_allocator())});
  links.most_copies = static_cast<int>(std::min<std::int64_t>(
      {cards_in(stock, problem_.counts[value - 1]), kMostNeed / value, kMostHighCards}));
  const int sign = direction == Direction::forward ? -1 : 1;
  // The total on offer to a waiting row falls by one from level to level. The last card stays on its level.
  const int fall = to.waiting() && stock != Stock::one ? 1 : 0;

  std::array<Links::State, kMostStates> states;
  constexpr int kChoices = kMostHighCards + 2;
  const auto group = [](const Links::State& state) { return state.sources * kChoices + state.fewest_copies; };
  std::array<StateIndex, kChoices * kChoices + 1> starts{};
  for (int index = 0; index < to.size(); ++index) {
    Links::State& state = states[index] = {.to = static_cast<StateIndex>(index)};
    const auto [cards, need] = to[index];
    const int most = index == 0 ? -1 : std::min(links.most_copies, sign < 0 ? cards : need / value);
    for (int copies = 0; copies <= most; ++copies) {
      const StateIndex source = from.find(cards + sign * copies, need - sign * (copies * value + fall));
      if (source == 0) continue;
      if (state.sources == 0) state.fewest_copies = copies;
      state.from[copies - state.fewest_copies] = source;
      state.sources = copies - state.fewest_copies + 1;
    }
    ++starts[group(state) + 1];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (int index = 0; index < to.size(); ++index)
    links.states[starts[group(states[index])]++] = states[index];
  return &links;
}

const Picks* PlanBuilder::picks(const Shape& to, const Shape& from, const Look& look) {
  if (const auto made = index_of(picked_, std::tuple(&to, &from, look))) return &plan_.picks[*made];
  picked_.emplace_back(&to, &from, look);
  Picks& picks = plan_.picks.emplace_back(to.size());
  for (int index = 1; index < to.size(); ++index) {
    const int cards = to[index].cards;
    const int need = to[index].need - look.points;
    const int factor = look.constant + look.per_card * cards + look.per_point * need;
    if (factor != 0) picks[index] = {static_cast<double>(factor), from.find(cards, need)};
  }
  return &picks;
}

const Chains* PlanBuilder::chains(int row, const Shape& ended, const Shape* waiting) {
  Chains& chains = plan_.chains.emplace_back();
  if (problem_.targets[row] > 0) {
    chains.most_aces = static_cast<int>(std::min<std::int64_t>(problem_.counts[0], kMostLowNeed));
    chains.most_twos = static_cast<int>(std::min<std::int64_t>(problem_.counts[1], kMostTwos));
  }
  for (int total = 1; total <= kMostLowNeed; ++total) {
    Chains::Chain chain{.total = total, .fewest_cards = total, .most_cards = 0, .states = {}};
    for (int cards = 0; 2 * cards <= total; ++cards) {
      const int need = total - 2 * cards;
      const StateIndex at = ended.find(cards, need);
      if (at == 0) continue;
      const int fewest = std::max(need - chains.most_aces + 1, 0) / 2;
      const int most = std::min(need / 2, chains.most_twos);
      Chains::State& state =
          chain.states.emplace_back(Chains::State{at,
                                                  static_cast<std::uint8_t>(cards),
                                                  static_cast<std::uint8_t>(need),
                                                  static_cast<std::uint8_t>(fewest),
                                                  static_cast<std::uint8_t>(most - fewest + 1),
                                                  {}});
      for (int over = 0; waiting != nullptr && over < kLowestLevel; ++over)
        state.waiting[over] = waiting->find(cards, need + kLowestLevel - 1 - over);
      chain.fewest_cards = std::min(chain.fewest_cards, cards + fewest);
      chain.most_cards = std::max(chain.most_cards, cards + most);
    }
    if (chain.states.empty()) continue;
    chains.most_cards = std::max(chains.most_cards, total - chain.fewest_cards);
    chains.chains.push_back(std::move(chain));
  }
  return &chains;
}

}  // namespace refait::by_value
