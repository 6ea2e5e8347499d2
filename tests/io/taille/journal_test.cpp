#include "io/requests/track_session.hpp"

#include "tests/io/notation/refusals.hpp"
#include "tests/io/taille/log_in_memory.hpp"

namespace refait {
namespace {

using testing::check_refusal_says;
using testing::KeptLines;
using testing::tracker_on;

TEST_CASE("a line is taken whole or not at all") {
  KeptLines kept;
  TrackSession tracker = tracker_on(kept);
  CHECK(tracker.enter(U"Kh Qs Jd 4c 9s 9h 9d", {}).coups.empty());
  check_refusal_says([&] { tracker.enter(U"9c 2s Kh", {"typed", 2}); }, {"typed, line 2, column 7", "Kh"});
  check_refusal_says([&] { tracker.enter(U"9c\n2s", {}); }, {"one line at a time"});
  kept.full = true;
  CHECK_THROWS_AS(tracker.enter(U"9c", {}), FileError);
  CHECK_THROWS_AS(tracker.undo(1), FileError);
  CHECK(tracker.journal().taille().shoe().size() == 45);
  CHECK(kept.lines.size() == 2);

  kept.full = false;
  const TrackAnswer answer = tracker.enter(U"9c 2s", {});
  CHECK(answer.coups.at(0).result() == Outcome::noir);
  CHECK(tracker.journal().position().coup.total(Row::noir) == 2);
}

TEST_CASE("undo passes over comments and shuffles, also after resuming") {
  KeptLines kept;
  {
    TrackSession first = tracker_on(kept);
    CHECK_FALSE(first.journal().can_undo());
    for (const char32_t* line : {U"AsKd, 7*2", U"shuffle", U"# a remark", U"5h # another"})
      first.enter(line, {});
  }
  TrackSession tracker = tracker_on(kept);
  CHECK(tracker.journal().can_undo());
  CHECK(tracker.undo(1).at(0) == "5h");
  CHECK(tracker.undo(1).at(0) == "shuffle");
  CHECK(tracker.journal().position().coup.total(Row::noir) == 25);
  CHECK(tracker_on(kept).journal().position().coup.total(Row::noir) == 25);
  CHECK(tracker.undo(1).at(0) == "AsKd 7*2");
  check_refusal_says([&] { tracker.undo(1); }, {"nothing to undo"});
  check_refusal_says([&] { tracker.enter(U"undo", {"typed", 5}); }, {"typed, line 5", "nothing to undo"});
  check_refusal_says([&] { tracker_on(kept, Shoe::of_packs(2)); }, {"kept, line 1", "was kept with"});
}

TEST_CASE("a row that only names a new taille is a step") {
  KeptLines kept;
  TrackSession tracker = tracker_on(kept);
  for (const char32_t* line : {U"shoe,card", U"a,Kh", U"a,Qs", U"b,"}) tracker.enter(line, {});
  CHECK(tracker.journal().taille().number() == 2);
  CHECK(tracker_on(kept).journal().taille().number() == 2);
  CHECK(tracker.undo(1).at(0) == "shuffle");
  CHECK(tracker.journal().taille().shoe().size() == 50);
}

TEST_CASE("cards whose colours spell the names of the rows are no header") {
  for (const auto& [language, line] :
       {std::pair{Language::french, U"10n 9r 7n"}, {Language::english, U"10b 9r 7b"}}) {
    TrackSession tracker(TailleAsked{{Shoe::of_packs(1), language}});
    tracker.enter(line, {});
    CHECK(tracker.journal().position().coup.total(Row::noir) == 26);
  }
}

TEST_CASE("undo goes back a thousand lines and no further") {
  TrackSession tracker(TailleAsked{{Shoe::infinite()}});
  tracker.enter(U"3", {});
  tracker.enter(U"4", {});
  for (std::size_t line = 1; line < kMaxUndoSteps; ++line) tracker.enter(U"5", {});
  for (std::size_t line = 1; line < kMaxUndoSteps; ++line) REQUIRE(tracker.undo(1).at(0) == "5");
  CHECK(tracker.undo(1).at(0) == "4");
  CHECK_THROWS_AS(tracker.undo(1), InputError);
  CHECK(tracker.journal().position().coup.total(Row::noir) == 3);
}

TEST_CASE("the odds follow each line, and a missed card hides them") {
  TrackSession tracker(TailleAsked{{Shoe::of_counts({2, 0, 0, 0, 0, 0, 0, 0, 0, 6})}});
  CHECK(tracker.state().odds->outcome.refait == mpq_class(4, 7));
  tracker.enter(U"10 10 10 A", {});
  CHECK(tracker.state().odds->outcome.refait == 1);
  tracker.enter(U"?", {"typed", 2});
  CHECK_FALSE(tracker.state().odds);
  tracker.enter(U"shuffle 10 ?", {"typed", 3});
  tracker.undo(1);
  check_refusal_says([&] { static_cast<void>(tracker.journal().position()); }, {"typed, line 2, column 1"});
  tracker.undo(1);
  tracker.undo(1);
  CHECK(tracker.state().odds->outcome.refait == mpq_class(4, 7));
}

TEST_CASE("a typed line may ask for something other than odds") {
  TrackSession tracker(TailleAsked{{Shoe::of_packs(1), Language::french}});
  CHECK(tracker.enter(U" Quit ", {}).wanted == TrackAnswer::Wanted::quit);
  CHECK(tracker.enter(U"shoe", {}).wanted == TrackAnswer::Wanted::shoe);
  CHECK(tracker.enter(U"? RP", {}).burned_unseen);
  CHECK_THROWS_AS(tracker.enter(U"undo 2", {}), InputError);
  CHECK_THROWS_AS(tracker.enter(U"7*1001", {}), LimitError);
  CHECK(tracker.enter(U"UNDO", {}).undone.at(0) == "? RP");
}

}  // namespace
}  // namespace refait
