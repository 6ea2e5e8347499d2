#include "state/taille.hpp"

#include <random>

#include "tests/support/brute_force.hpp"
#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

Event seen(int value) { return {Event::Kind::card, Card::bare(value)}; }

TEST_CASE("a taille cuts cards where plain dealing does") {
  std::mt19937 random(7);
  std::vector<int> values = values_in(Shoe::of_packs(6).urn());
  std::shuffle(values.begin(), values.end(), random);
  Taille taille(Shoe::of_packs(6));
  Targets totals;
  for (const int value : values) {
    const auto coup = taille.apply(seen(value));
    if (!coup) continue;
    totals.insert(totals.end(), {coup->total(Row::noir).value(), coup->total(Row::rouge).value()});
    CHECK(coup->number == taille.coups_dealt());
    CHECK(coup->before.shoe.size() == taille.shoe().size() + coup->size());
  }
  CHECK(totals == deal_rows(values, 0, Targets(totals.size(), 31)));
  CHECK(deal_rows(values, 0, Targets(totals.size() + 2, 31)).empty());
}

TEST_CASE("a refused event changes nothing") {
  Taille taille(Shoe::of_counts({1, 0, 0, 0, 0, 0, 0, 0, 0, 60}));
  CHECK_THROWS_AS(taille.apply(seen(5)), InputError);
  CHECK_FALSE(taille.open_coup());
  CHECK_FALSE(taille.begun());
  for (const Event& event : {seen(10), seen(10), Event{Event::Kind::card}, seen(10)}) taille.apply(event);
  CHECK_THROWS_AS(taille.apply(seen(1)), UnmarkedRowEnd);
  CHECK(taille.rows().size() == 4);
  CHECK(taille.shoe().counts().front() == 1);
  taille.apply({Event::Kind::row_end});
  CHECK_THROWS_AS(taille.apply(seen(5)), InputError);
  CHECK(taille.rows().cards(Row::rouge).empty());
  CHECK(taille.apply({Event::Kind::shuffle})->size() == 4);
  CHECK(taille.number() == 2);
}

}  // namespace
}  // namespace refait::testing
