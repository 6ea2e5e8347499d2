// A stored answer serves every question that it settles, and no other.
#include <algorithm>
#include <random>

#include "solver/coup_odds.hpp"
#include "solver/urn_odds.hpp"
#include "tests/support/store_in_memory.hpp"
#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

// Asks seeded questions of one store. Each answer must be that of a solve with no store.
class StoreAsker {
 public:
  int below(std::size_t bound) { return static_cast<int>(random_() % bound); }

  // So few cards that they often run out.
  Urn any_urn(int values, int most_of_a_value) {
    Urn urn{std::vector<std::int64_t>(values), below(2) == 0 ? 0 : below(5), below(6) == 0};
    for (std::int64_t& count : urn.counts) count = below(most_of_a_value + 1);
    ++urn.counts.back();
    return urn;
  }

  Urn any_shoe() {
    Urn shoe = any_urn(kValues, 1);
    shoe.counts.back() += 2 + below(3);
    return shoe;
  }

  Targets any_targets(int most_rows) {
    Targets targets(1 + below(most_rows));
    for (int& target : targets) target = 1 + below(7);
    return targets;
  }

  Targets shuffled(Targets targets) {
    for (std::size_t row = 0; row < targets.size(); ++row) std::swap(targets[row], targets[below(row + 1)]);
    return targets;
  }

  // With other absent values at its end, or with replacement in other numbers and with another burn.
  Urn reworded(Urn urn) {
    while (urn.counts.back() == 0) urn.counts.pop_back();
    urn.counts.resize(urn.values() + below(3));
    if (!urn.replacement) return urn;
    urn.burn = below(9);
    std::ranges::for_each(urn.counts, [times = 1 + below(3)](std::int64_t& count) { count *= times; });
    return urn;
  }

  Urn nearly(Urn urn) {
    std::int64_t& count = urn.counts[below(urn.values())];
    const int change = below(8);
    if (change == 0) ++count;
    if (change == 1) std::swap(count, urn.counts[below(urn.values())]);
    if (change == 2) ++urn.burn;
    if (change == 3) urn.replacement = !urn.replacement;
    return urn;
  }

  ByValue any_imbalance() {
    ByValue imbalance;
    imbalance[kValues - 1 - below(2)] = ratio(below(2) == 0 ? 1 : -1, 20);
    return imbalance;
  }

  Source hit(const Urn& urn, const Targets& targets) {
    const HitChance answer = solve_hit(urn, targets, options());
    REQUIRE(answer.probability == solve_hit(urn, targets).probability);
    return source_of(answer.stats);
  }

  Source law(const Urn& urn, const Targets& targets) {
    const TotalsLaw answer = solve_totals(urn, targets, options());
    REQUIRE((answer.cells == solve_totals(urn, targets).cells));
    return source_of(answer.stats);
  }

  Source grid(const Urn& urn, const Targets& up_to) {
    const HitGrid answer = solve_grid(urn, up_to, options());
    REQUIRE((answer.cells == solve_grid(urn, up_to).cells));
    return source_of(answer.stats);
  }

  Source coup(const Question& question) {
    const CoupOdds answer = solve_coup(question, options());
    const CoupOdds fresh = solve_coup(question);
    REQUIRE((answer.outcomes == fresh.outcomes));
    REQUIRE((answer.joint == fresh.joint));
    REQUIRE((answer.leads == fresh.leads));
    REQUIRE(answer.couleur_lead == fresh.couleur_lead);
    return source_of(answer.stats);
  }

  StoreInMemory store;
  Engine engine = Engine::automatic;
  int found = 0;

 private:
  SolveOptions options() { return {.engine = engine, .store = &store, .threads = 1}; }

  Source source_of(const Stats& stats) {
    if (engine != Engine::automatic) REQUIRE(stats.engine == engine);
    found += stats.source == Source::cache ? 1 : 0;
    return stats.source;
  }

  std::mt19937 random_{1820};
};

template <class Trial>
void for_each_seeded_trial(int trials, const Trial& run) {
  StoreAsker ask;
  for (int trial = 0; trial < trials * test_multiplier(); ++trial) {
    CAPTURE(trial);
    ask.engine = static_cast<Engine>(ask.below(3));
    run(ask);
  }
}

TEST_CASE("nearly equal questions about an urn each get their own answer") {
  for_each_seeded_trial(60, [](StoreAsker& ask) {
    const Urn urn = ask.any_urn(1 + ask.below(5), 4);
    const Targets base = ask.any_targets(3);
    const int found = ask.found;
    for (int question = 0; question < 60; ++question) {
      Targets targets = ask.shuffled(base);
      if (ask.below(3) == 0) targets.front() += ask.below(3) - 1;
      if (ask.below(6) == 0) targets.resize(targets.size() > 1 ? targets.size() - 1 : 2);
      const Urn near = ask.nearly(ask.reworded(urn));
      const int kind = ask.below(3);
      if (kind == 0 && std::ranges::count(targets, 0) == 0) {
        ask.law(near, targets);
      } else {
        kind == 1 && targets.size() <= 2 ? ask.grid(near, targets) : ask.hit(near, targets);
      }
    }
    CHECK(ask.found > found);
  });
}

TEST_CASE("nearly equal questions about a coup each get their own answer") {
  for_each_seeded_trial(15, [](StoreAsker& ask) {
    const Urn shoe = ask.any_shoe();
    const std::array<Targets, 9> totals{
        {{0, 0}, {0, 0}, {0, 0}, {9, 0}, {31, 0}, {31, 9}, {33, 9}, {33, 32}, {32, 33}}};
    const int found = ask.found;
    for (int asked = 0; asked < 100; ++asked) {
      const Targets& so_far = totals[ask.below(totals.size())];
      Question question{ask.nearly(shoe), so_far[0], so_far[1], ask.below(3) == 0};
      question.leads = so_far[0] == 0 && ask.below(6) == 0;
      if (so_far[0] == 0 && ask.below(2) == 0) question.imbalance = ask.any_imbalance();
      const Targets needs = ask.shuffled(open_targets(question));
      const int kind = needs.empty() ? 2 : ask.below(6);
      kind == 0   ? ask.hit(question.urn, needs)
      : kind == 1 ? ask.law(question.urn, needs)
                  : ask.coup(question);
    }
    CHECK(ask.found > found);
  });
}

TEST_CASE("a question about an urn is found under any wording, and in what contains it") {
  for_each_seeded_trial(150, [](StoreAsker& ask) {
    const Urn urn = ask.any_urn(1 + ask.below(5), 4);
    Targets targets = ask.any_targets(4);
    ask.store.states.clear();
    REQUIRE(ask.law(urn, targets) == Source::solved);
    CHECK(ask.law(ask.reworded(urn), ask.shuffled(targets)) == Source::cache);
    targets.push_back(0);
    CHECK(ask.hit(ask.reworded(urn), ask.shuffled(targets)) == Source::cache);

    ask.store.states.clear();
    REQUIRE(ask.hit(urn, targets) == Source::solved);
    CHECK(ask.hit(ask.reworded(urn), ask.shuffled(targets)) == Source::cache);

    ask.store.states.clear();
    const Targets up_to{ask.below(9), ask.below(9)};
    REQUIRE(ask.grid(urn, up_to) == Source::solved);
    REQUIRE(ask.grid(urn, {9}) == Source::solved);  // it must not hide the first
    const Targets inside{ask.below(up_to[0] + 1), ask.below(up_to[1] + 1)};
    CHECK(ask.grid(ask.reworded(urn), {up_to[1], up_to[0]}) == Source::cache);
    CHECK(ask.grid(ask.reworded(urn), ask.shuffled(inside)) == Source::cache);
    CHECK(ask.hit(ask.reworded(urn), ask.shuffled(inside)) == Source::cache);
    CHECK(ask.hit(ask.reworded(urn), {0, 9}) == Source::cache);
  });
}

TEST_CASE("a coup is found in what contains it, and answers for its urn") {
  for_each_seeded_trial(30, [](StoreAsker& ask) {
    const Urn shoe = ask.any_shoe();
    const auto starting_with = [&ask](const Question& question) {
      ask.store.states.clear();
      REQUIRE(ask.coup(question) == Source::solved);
    };
    const int noir = ask.below(kRowTarget);
    starting_with({shoe, noir, 0, true});
    CHECK(ask.coup({shoe, noir}) == Source::cache);
    CHECK(ask.law(ask.reworded(shoe), {kRowTarget - noir, kRowTarget}) == Source::cache);
    starting_with({shoe, noir});
    CHECK(ask.hit(ask.reworded(shoe), {kRowTarget, kRowTarget - noir}) == Source::cache);
    CHECK(ask.coup({shoe, noir, 0, true}) == Source::solved);

    const int rouge = ask.below(kRowTarget);
    starting_with({shoe, kRowTarget + ask.below(kValues), rouge});
    CHECK(ask.coup({shoe, kRowTarget + ask.below(kValues), rouge, true}) == Source::cache);
    CHECK(ask.hit(shoe, {kRowTarget - rouge}) == Source::cache);

    const ByValue imbalance = ask.any_imbalance();
    starting_with({.urn = shoe, .imbalance = imbalance});
    CHECK(ask.coup({shoe}) == Source::cache);
    CHECK(ask.law(shoe, {kRowTarget, kRowTarget}) == Source::solved);
    CHECK(ask.coup({.urn = shoe, .joint = true, .imbalance = imbalance}) == Source::cache);
    starting_with({.urn = shoe, .leads = true});
    CHECK(ask.coup({.urn = shoe, .imbalance = imbalance}) == Source::cache);
    CHECK(ask.coup({shoe}) == Source::cache);
  });
}

TEST_CASE("a grid that was evicted is passed over for a larger one") {
  StoreAsker ask;
  ask.engine = Engine::polynomial;
  const Urn urn{{4, 4, 4}};
  ask.grid(urn, {9, 2});
  ask.grid(urn, {7, 7});
  REQUIRE(ask.store.states.erase(state_key(StateKind::grid, 2, urn, {9, 2})) == 1);
  CHECK(ask.hit(urn, {2, 6}) == Source::cache);
  CHECK(ask.hit(urn, {2, 8}) == Source::solved);
}

}  // namespace
}  // namespace refait::testing
