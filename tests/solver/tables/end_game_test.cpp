#include "solver/tables/end_game.hpp"

#include <random>

#include "solver/coup_odds.hpp"
#include "solver/tables/family_solver.hpp"
#include "state/error.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

void check_against_solve_coup(const CoupOdds& odds, const Counts& shoe, const Question& question) {
  const CoupOdds plain = solve_coup(question.about(shoe), {.engine = Engine::polynomial});
  CHECK(odds.outcomes == plain.outcomes);
  CHECK(odds.joint.has_value() == question.joint);
  CHECK(odds.leads.has_value() == question.leads);
  if (question.joint) CHECK(odds.joint == plain.joint);
  if (question.leads) CHECK(odds.leads == plain.leads);
}

// Shoes that jump about, each followed by a neighbour that shares some of its partial sums.
void check_wandering_end_game(int most_cards, const Question& question, int shoes,
                              std::uint64_t memory = kDefaultMaxMemory) {
  const EndGame game(most_cards, question, memory);
  EndGameWalk walk(game);
  std::mt19937 random(most_cards);
  for (int trial = 0; trial < shoes; ++trial) {
    Counts shoe{};
    for (auto cards = most_cards - random() % 3; cards > 0; --cards) ++shoe[std::min<int>(random() % 13, 9)];
    check_against_solve_coup(walk.solve(shoe), shoe, question);
    std::swap(shoe[trial % kValues], shoe.back());
    check_against_solve_coup(walk.solve(shoe), shoe, question);
  }
}

TEST_CASE("the end game of six tens and two aces") {
  const EndGame game(8, {});
  const Outcomes outcomes = EndGameWalk(game).solve({2, 0, 0, 0, 0, 0, 0, 0, 0, 6}).outcomes;
  CHECK(outcomes[Outcome::refait] == testing::fraction("4/7"));
  CHECK(outcomes[Outcome::void_coup] == testing::fraction("3/7"));
}

TEST_CASE("the end game agrees with the polynomial engine") {
  check_wandering_end_game(11, {.joint = true, .leads = true}, 20);
  check_wandering_end_game(13, {.urn = {.burn = 3}, .leads = true}, 10);
  check_wandering_end_game(14, {}, 20);
}

TEST_CASE("the end game is the same when its memory holds one noir total at a time, or a few") {
  const Question question{.urn = {.burn = 4}, .joint = true};
  const std::uint64_t least = EndGame::bytes(14, question, 0);
  check_wandering_end_game(14, question, 5, least);
  check_wandering_end_game(14, question, 5, least + 2 * count_coups_bytes(Handfuls(10)));
}

TEST_CASE("the end game is exact where its integers are fullest") {
  check_wandering_end_game(kMostEndGameCards, {.urn = {.burn = 23}, .joint = true, .leads = true}, 5);
  CHECK_THROWS_AS(EndGame(kMostEndGameCards + 1, {}), LimitError);
}

TEST_CASE("an end game is void if the burn leaves too few cards") {
  const EndGame game(9, {.urn = {.burn = 12}, .leads = true});
  EndGameWalk walk(game);
  CHECK(walk.solve({}).outcomes[Outcome::void_coup] == 1);
  CHECK(walk.solve({0, 0, 0, 0, 0, 0, 0, 0, 0, 9}).outcomes[Outcome::void_coup] == 1);
}

TEST_CASE("a family's solver is right when the end game fits only its smaller shoes") {
  const ShoeFamily family = ShoeFamily::up_to(Family::left_up_to, 16, 6);
  const TableQuestion question{.burn = 1};
  const FamilySolver solver(family, question, family.size(), 1, {.max_memory = 24 << 20});
  CHECK(solver.memory_wanted() > 24 << 20);
  const ShoeSolver solve = solver.for_thread();
  for (std::int64_t rank = family.size() - 1; rank > 20'000; rank -= rank / 12) {
    check_against_solve_coup(unpack_odds(question, solve(family.shoe(rank))), family.shoe(rank),
                             question.coup());
  }
}

TEST_CASE("a family's solver gives up threads before it gives up sharing work") {
  const ShoeFamily family = ShoeFamily::up_to(Family::left_up_to, 9, 6);
  const TableQuestion question{.joint = true};
  const FamilySolver solver(family, question, family.size(), 64,
                            {.max_memory = EndGame::bytes(9, question.coup(), 3)});
  CHECK(solver.threads() <= 3);
  CHECK_FALSE(solver.memory_wanted());
}

TEST_CASE("a family's solver is right from one large shoe to the next") {
  const ShoeFamily family = ShoeFamily::up_to(Family::removed_up_to, 5, 1);
  const TableQuestion question{.burn = 30, .joint = true, .leads = true};
  const FamilySolver solver(family, question, family.size(), 1, {});
  const ShoeSolver solve = solver.for_thread();
  for (const std::int64_t rank : {0, 1, 2, 11, 2990, 2991, 3}) {
    check_against_solve_coup(unpack_odds(question, solve(family.shoe(rank))), family.shoe(rank),
                             question.coup());
  }
}

TEST_SUITE("slow") {
  TEST_CASE("the end game agrees with the polynomial engine on its largest shoes") {
    check_wandering_end_game(kMostEndGameCards, {}, 20);
    check_wandering_end_game(20, {.joint = true, .leads = true}, 20);
  }
}

}  // namespace
}  // namespace refait
