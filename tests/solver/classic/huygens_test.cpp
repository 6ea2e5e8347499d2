#include <bit>
#include <random>

#include "solver/classic/duel.hpp"
#include "solver/classic/tokens.hpp"
#include "state/combinatorics.hpp"
#include "tests/support/testing.hpp"

namespace refait::classic {
namespace {

// Draw by draw, with the bags themselves.
FirstSuccess race_played_out(const Bag& bag, int players, int bags) {
  FirstSuccess race{std::vector<mpq_class>(players), 0};
  std::vector<Bag> left(bags, bag);
  mpq_class reached = 1;
  for (int draw = 1; reached != 0; ++draw) {
    Bag& from = left[(draw - 1) % bags];
    const mpq_class first_white = reached * ratio(from.white, from.white + from.black--);
    race.win[(draw - 1) % players] += first_white;
    race.mean_turns += draw * first_white;
    reached -= first_white;
  }
  return race;
}

void check_same_first_success(const FirstSuccess& found, const FirstSuccess& expected) {
  CHECK(found.win == expected.win);
  CHECK(found.mean_turns == expected.mean_turns);
}

TEST_CASE("a race matches its play, draw by draw") {
  for (const int white : {1, 2, 5}) {
    for (const int black : {0, 1, 7, 30}) {
      for (const int players : {2, 3, 9}) {
        const Bag bag{white, black};
        check_same_first_success(solve_race(bag, players, Drawing::one_bag),
                                 race_played_out(bag, players, 1));
        check_same_first_success(solve_race(bag, players, Drawing::bag_each),
                                 race_played_out(bag, players, players));

        const mpq_class miss = ratio(black, white + black);
        FirstSuccess geometric{{}, 1 / (1 - miss)};
        for (int player = 0; player < players; ++player) {
          geometric.win.emplace_back(power(miss, player) * (1 - miss) / (1 - power(miss, players)));
        }
        check_same_first_success(solve_race(bag, players, Drawing::replacement), geometric);
      }
    }
  }
}

TEST_CASE("handfuls match a listing") {
  constexpr int kTokens = 7;
  for (int white = 0; white <= kTokens; ++white) {
    for (int drawn = 0; drawn <= kTokens; ++drawn) {
      int at_least = 0;
      for (int wanted = kTokens + 1; wanted >= 0; --wanted) {
        int exactly = 0;
        for (unsigned handful = 0; handful < 1U << kTokens; ++handful) {
          if (std::popcount(handful) == drawn && std::popcount(handful % (1U << white)) == wanted) ++exactly;
        }
        at_least += exactly;
        CHECK(count_handfuls({white, kTokens - white}, drawn, wanted, wanted) == exactly);
        CHECK(count_handfuls({white, kTokens - white}, drawn, wanted, drawn) == at_least);
      }
    }
  }
}

TEST_CASE("the totals of dice match a die added at a time") {
  for (const int faces : {2, 6, 11}) {
    std::vector<mpq_class> law{1};
    for (int dice = 1; dice <= 6; ++dice) {
      std::vector<mpq_class> longer(law.size() + faces);
      for (std::size_t total = 0; total < law.size(); ++total) {
        for (int face = 1; face <= faces; ++face) longer[total + face] += law[total] / faces;
      }
      law = longer;
      for (int total = 0; total <= dice * faces; ++total)
        CHECK(chance_of_total(dice, faces, total) == law[total]);
    }
  }
}

// The prefix and one round of the cycle. Each later round repeats that one, scaled by the chance of missing
// it all.
std::vector<mpq_class> duel_by_geometric_series(const Duel& duel) {
  const auto play = [&duel](const std::vector<int>& turns, mpq_class& reached) {
    std::vector<mpq_class> win(duel.targets.size());
    for (const int player : turns) {
      const mpq_class hit = reached * chance_of_total(duel.dice, duel.faces, duel.targets[player]);
      win[player] += hit;
      reached -= hit;
    }
    return win;
  };
  mpq_class prefix_missed = 1;
  mpq_class round_missed = 1;
  std::vector<mpq_class> win = play(duel.order.prefix, prefix_missed);
  const std::vector<mpq_class> in_a_round = play(duel.order.cycle, round_missed);
  for (std::size_t player = 0; player < win.size(); ++player) {
    win[player] += prefix_missed * in_a_round[player] / (1 - round_missed);
  }
  return win;
}

TEST_CASE("a duel matches its geometric series, on seeded turns") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto below = [&random](int bound) { return static_cast<int>(random() % bound); };
    const int players = 2 + below(3);
    Duel duel{1 + below(3),
              2 + below(7),
              std::vector<int>(players),
              {std::vector<int>(below(5)), std::vector<int>(1 + below(6))}};
    for (int& target : duel.targets) target = duel.dice + below(duel.dice * (duel.faces - 1) + 1);
    for (int& player : duel.order.prefix) player = below(players);
    for (int& player : duel.order.cycle) player = below(players);
    CHECK(solve_duel(duel).win == duel_by_geometric_series(duel));
  }
}

}  // namespace
}  // namespace refait::classic
