#include "state/shoe.hpp"

#include "solver/recursion/state_key.hpp"
#include "state/error.hpp"
#include "state/position.hpp"
#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

TEST_CASE("a shoe refuses cards that it cannot have held, and stays as it was") {
  Shoe shoe = Shoe::of_packs(6);
  shoe.take(Card::suited(Card::kAce, Suit::spades), 6);
  shoe.take(Card::bare(Card::kKing), 24);
  shoe.take(Card::coloured(7, Colour::red), 12);
  const Counts before = shoe.counts();
  CHECK_THROWS_AS(shoe.take(Card::suited(Card::kAce, Suit::spades)), InputError);
  CHECK_THROWS_WITH_AS(shoe.take(Card::bare(Card::kKing)), doctest::Contains("24"), InputError);
  CHECK_THROWS_WITH_AS(shoe.take(Card::coloured(7, Colour::red)), doctest::Contains("12"), InputError);
  // Twelve of the kings were red, which leaves 36 red tens of any rank.
  CHECK_THROWS_AS(shoe.take(Card::coloured(10, Colour::red), 37), InputError);
  CHECK(shoe.counts() == before);
  shoe.take(Card::coloured(10, Colour::red), 36);
  CHECK(shoe.counts().back() == 36);
}

TEST_CASE("a vague card gives way to an exact one noted later") {
  Shoe shoe = Shoe::of_packs(1);
  shoe.take(Card::bare(10), 12);
  for (const Suit suit : {Suit::spades, Suit::hearts, Suit::diamonds, Suit::clubs})
    shoe.take(Card::suited(10, suit));
  CHECK(shoe.counts().back() == 0);
}

TEST_CASE("colours follow what was seen") {
  Shoe packs = Shoe::of_packs(1);
  packs.take(Card::bare(5));
  CHECK(packs.black_chance(5) == fraction("1/2"));
  packs.take(Card::coloured(5, Colour::red));
  CHECK(packs.black_chance(5) == fraction("2/3"));

  Shoe coins = Shoe::of_counts({0, 0, 0, 0, 4});
  coins.take(Card::coloured(5, Colour::red), 3);
  CHECK(coins.black_chance(5) == fraction("1/2"));

  // A black five and a coin. A black is drawn from two blacks twice as often as from a black and a red.
  Shoe mixed;
  mixed.add(Card::coloured(5, Colour::black));
  mixed.add(Card::bare(5));
  CHECK(mixed.black_chance(5) == fraction("3/4"));
  mixed.take(Card::coloured(5, Colour::black));
  CHECK(mixed.black_chance(5) == fraction("2/3"));
}

TEST_CASE("unseen cards are burned, and count towards the end of the shoe") {
  Shoe shoe = Shoe::of_counts({3});
  shoe.take(Card{}, 2);
  shoe.take(Card::bare(1));
  CHECK(shoe.size() == 2);
  CHECK(shoe.burn() == 2);
  CHECK_THROWS_AS(shoe.take(Card::bare(1)), InputError);
  CHECK_THROWS_AS(shoe.take(Card{}), InputError);
}

TEST_CASE("the rows are dealt in order, and each stops once it passes 30") {
  GamePosition position{Shoe::of_packs(1)};
  for (int i = 0; i < 3; ++i) position.deal(Row::noir, Card::bare(Card::kKing));
  CHECK_THROWS_AS(position.deal(Row::rouge, Card::bare(2)), InputError);
  position.deal(Row::noir, Card::bare(1));
  CHECK_THROWS_AS(position.deal(Row::noir, Card::bare(2)), InputError);
  CHECK_THROWS_AS(position.deal(Card{}), InputError);
  for (int i = 0; i < 4; ++i) position.deal(Card::bare(8));
  CHECK(position.coup.result() == Outcome::noir);
  CHECK_THROWS_AS(position.deal(Card::bare(2)), InputError);
  CHECK(position.shoe.size() == 44);
}

TEST_CASE("a stored key keeps its layout, and lumps values above every target") {
  using namespace std::string_literals;
  CHECK(state_key(StateKind::hit, 1, {{300, 0, 2, 5, 7}, 4}, {3, 1}) == "\1\1\4\2\3\1\3\xAC\2\0\2\14"s);
  CHECK(state_key(StateKind::hit, 1, {{300, 0, 2, 0, 12}, 4}, {3, 1}) == "\1\1\4\2\3\1\3\xAC\2\0\2\14"s);
  CHECK(state_key(StateKind::totals, 2, {{1, 0}, 0, true}, {1}) == "\x82\1\2\0\1\1\2\1\0\0"s);
}

}  // namespace
}  // namespace refait::testing
