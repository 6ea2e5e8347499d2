#include <random>

#include "io/report/taille/coup_report.hpp"
#include "io/sheets/log_reader.hpp"
#include "tests/io/notation/refusals.hpp"
#include "tests/io/taille/log_in_memory.hpp"

namespace refait {
namespace {

using testing::check_refusal_says;
using testing::KeptLines;
using testing::tracker_on;

using Lines = std::vector<std::string>;

void enter_all(TrackSession& tracker, const Lines& lines) {
  for (const std::string& line : lines) tracker.enter(decode_bytes(line), {"typed"});
}

std::string words_of(const TrackSession& tracker) {
  std::string words;
  for (const PlacedCoup& coup : tracker.journal().history()) {
    for (const PlacedEvent& placed : coup.events)
      words.append(words.empty() ? "" : " ").append(event_words(placed.event, Language::english));
  }
  return words;
}

std::string words_after(const Lines& lines) {
  KeptLines kept;
  TrackSession tracker = tracker_on(kept, Shoe::of_packs(6));
  enter_all(tracker, lines);
  CHECK(words_of(tracker_on(kept, Shoe::of_packs(6))) == words_of(tracker));
  return words_of(tracker);
}

LogReader reader_of_lines(const Lines& lines, const Shoe& fresh) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return {{[text] { return TextSource::of_bytes("log", text); }}, {{fresh}}};
}

Lines coups_read(const Lines& lines, const Shoe& fresh = Shoe::of_packs(6)) {
  LogReader reader = reader_of_lines(lines, fresh);
  Lines coups;
  while (const auto coup = reader.next()) {
    coups.push_back(row_words(*coup, Row::noir, Language::english)
                        .append(" / ")
                        .append(row_words(*coup, Row::rouge, Language::english)));
  }
  return coups;
}

TEST_CASE("fix finds the latest such card, or the card of that number") {
  CHECK(words_after({"7d 2s 7d 3s", "fix 7d 7c"}) == "7d 2s 7c 3s");
  CHECK(words_after({"7d 2s 7d 3s", "fix 2 9h"}) == "7d 9h 7d 3s");
  CHECK(words_after({"7d 2s 7d 3s", "fix 7 9h"}) == "7d 2s 9h 3s");
  CHECK(words_after({"7d 2s 7d 3s", "fix 7r 9h 4c"}) == "7d 2s 9h 4c 3s");
  CHECK(words_after({"7d 2s 7d 3s", "FIX 2s -"}) == "7d 7d 3s");
  CHECK(words_after({"5 4 2 3", "fix 2 9"}) == "5 4 9 3");
  CHECK(words_after({"5 4 2 3", "fix @2 9"}) == "5 9 2 3");
  CHECK(words_after({"5 A", "fix 1 9"}) == "9 A");
  CHECK(words_after({"5 7*2", "fix 7 8*2"}) == "5 7 8 8");
  CHECK(words_after({"5h ? 3s", "fix ? 9"}) == "5h 9 3s");
  CHECK(words_after({"5h ?*2", "fix ? 9"}) == "5h ? 9");
  CHECK(words_after({"5h ?*2", "fix ?*2 9 8"}) == "5h 9 8");
  CHECK(words_after({"5h 6h", "7h fix 5h 2c # smudged"}) == "2c 6h 7h");
}

TEST_CASE("fix corrects burns and marks") {
  CHECK(words_after({"burn 100", "Kh burn 7h", "fix burn 90"}) == "burn 90 Kh burn 7h");
  CHECK(words_after({"burn 100", "burn 5", "fix burn 100 90"}) == "burn 90 burn 5");
  CHECK(words_after({"burn 5 Kh", "fix burn 5 7"}) == "burn 7 Kh");
  CHECK(words_after({"burn 5 Kh", "fix 1 burn 7"}) == "burn 7 Kh");
  CHECK(words_after({"burn 5 Kh", "fix burn -"}) == "Kh");
  CHECK(words_after({"burn 7h Kh", "fix 7h 8"}) == "burn 8*1 Kh");
  CHECK(words_after({"burn 7h Kh", "fix @1 7h"}) == "7h Kh");
  CHECK(words_after({"burn 7h Kh", "fix 1 7h"}) == "7h Kh");
  CHECK(words_after({"Kh coup", "9s", "fix coup -"}) == "Kh 9s");
  CHECK(words_after({"Kh 9", "fix @2 coup 9"}) == "Kh coup 9");
  CHECK(words_after({"coup T Kh fix Kh Ks"}) == "coup 10 Ks");
  CHECK(words_after({"Kh Ks Kd ? /", "fix @4+1 -"}) == "Kh Ks Kd ?");
}

TEST_CASE("a missed row end is put in, and the coups are cut again") {
  TrackSession tracker(TailleAsked{{Shoe::of_packs(6)}});
  enter_all(tracker, {"Kh ? 7d 8c", "2s 2h 2d"});
  CHECK(tracker.journal().taille().rows().next_row() == Row::noir);
  enter_all(tracker, {"fix 8c 8c /"});
  CHECK(tracker.journal().taille().rows().total(Row::rouge) == 6);
  const TrackAnswer answer = tracker.enter(U"fix ? 9s fix 2d Kc Kc Kc", {});
  REQUIRE(answer.coups.size() == 1);
  CHECK(answer.coups[0].result() == Outcome::tie);
  CHECK(answer.fixed.at(1).address.name() == "@7");
}

TEST_CASE("a repair is kept with what it replaced, and can be undone after resuming") {
  KeptLines kept;
  {
    TrackSession first = tracker_on(kept);
    enter_all(first, {"7d 2s", "9c", "fix 7d 7c fix 9c 7d # swapped"});
  }
  CHECK(kept.lines.back() == "fix @1 7c fix @3 7d # was 7d, 9c # swapped");
  TrackSession tracker = tracker_on(kept);
  CHECK(words_of(tracker) == "7c 2s 7d");
  check_refusal_says([&] { tracker.undo(4); }, {"only 3 lines"});
  CHECK(tracker.undo(2).size() == 2);
  CHECK(words_of(tracker) == "7d 2s");
  CHECK(words_of(tracker_on(kept)) == "7d 2s");
}

TEST_CASE("two cards of one pack change places in one line") {
  TrackSession tracker(TailleAsked{{Shoe::of_packs(1)}});
  enter_all(tracker, {"7d 2s", "fix 1 2s fix 2 7d"});
  CHECK(words_of(tracker) == "2s 7d");
}

TEST_CASE("a repair that cannot be made changes nothing") {
  KeptLines kept;
  TrackSession tracker = tracker_on(kept);
  enter_all(tracker, {"5c shuffle", "Kh 9s 7d 8c /", "Qs"});
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"fix", "as in fix 7d 7c"},
           {"fix 7d", "as in fix 7d 7c"},
           {"fix burn", "as in fix 7d 7c"},
           {"fix 7d 7*0", "as in fix 7d 7c"},
           {"fix 7d 7*0 # x", "as in fix 7d 7c"},
           {"fix @1 90", "put 'burn' before it"},
           {"fix 5c 6c", "no such entry"},
           {"fix 60 6c", "no such entry"},
           {"fix 7d 7x", "7x"},
           {"fix Kh9s 2c", "one card at a time"},
           {"fix 7d - 2c", "none may follow"},
           {"fix 7d shuffle", "cannot add a shuffle"},
           {"fix 7d 2d", "no row ends here"},
           {"fix 7d Qs", "entered before as card 5 (Qs, coup 1, rouge)"},
           {"coup 12", "the coup's number or a card"},
           {"burn 7h7s", "before each card shown"},
           {"undo none", "as in undo 3"},
           {"undo 0", "as in undo 3"}}) {
    check_refusal_says<Error>([&tracker, typed = line] { tracker.enter(decode_bytes(typed), {"typed"}); },
                              {cause});
  }
  CHECK(words_of(tracker) == "Kh 9s 7d 8c / Qs");
  CHECK(kept.lines.size() == 4);
}

TEST_CASE("a card too many is refused with the places of the others") {
  TrackSession tracker(TailleAsked{{Shoe::of_packs(1)}});
  enter_all(tracker, {"burn 7h", "Kh Ks Kd Kc 2s 7r"});
  check_refusal_says([&] { tracker.enter(U"7d", {}); }, {"too many", "card 7 (7r, coup 1, rouge)"});
  check_refusal_says([&] { tracker.enter(U"7r", {}); }, {"card 1 (7h, coup 1, burned), card 7"});
  check_refusal_says([] { coups_read({"2s Kh", "3s", "Kh"}, Shoe::of_packs(1)); },
                     {"log, line 3", "card 2 (Kh, coup 1, noir, line 1)"});
}

TEST_CASE("the other cards are those of the same taille, with any that a vague card leaves no room for") {
  TrackSession tracker(TailleAsked{{Shoe::of_packs(1)}});
  enter_all(tracker, {"Kh 7d 7r"});
  check_refusal_says([&] { tracker.enter(U"7h", {}); }, {"card 2 (7d, coup 1, noir), card 3 (7r"});
  check_refusal_says([&] { tracker.enter(U"shuffle 3s Kh Kh", {}); }, {"before as card 2 (Kh"});
}

TEST_CASE("a repair that leaves a missed card between coups says so") {
  TrackSession tracker(TailleAsked{{Shoe::of_packs(6)}});
  enter_all(tracker, {"Kh 9s 7d 8c Qs Jh 5c 6d", "Kh ?"});
  CHECK_FALSE(tracker.enter(U"fix 7d 6d", {}).burned_unseen);
  CHECK(tracker.enter(U"fix @3 2d", {}).burned_unseen);
}

TEST_CASE("a taille is joined late with a rough burn, which is corrected later") {
  TrackSession tracker(TailleAsked{{Shoe::of_packs(1)}});
  enter_all(tracker, {"burn 48", "5h 6h", "coup", "Kh 9s"});
  CHECK(tracker.journal().position().coup.total(Row::noir) == 19);
  CHECK(tracker.journal().taille().coups_dealt() == 0);
  check_refusal_says([&] { tracker.enter(U"2c", {}); }, {"only 0 left", "fix burn"});
  enter_all(tracker, {"fix burn 20", "2c"});
  CHECK(tracker.journal().taille().shoe().burn() == 20);
  CHECK(tracker.journal().taille().shoe().size() == 47);
}

TEST_CASE("a log is read with its repairs, each within its taille") {
  CHECK(coups_read({"Kh 9s 7d 8c Qs Jh 5c 6d 4s", "fix 9s 2s", "shuffle 9s", "burn 7h 3c", "coup", "Ah"}) ==
        Lines{"Kh 2s 7d 8c Qs / Jh 5c 6d 4s", "9s 3c / ", "Ah / "});
  check_refusal_says([] { coups_read({"9s shuffle", "fix 9s 2s"}); }, {"log, line 2", "no such entry"});
  check_refusal_says([] { coups_read({"coup,cards", "1,Kh fix Kh Ks"}); }, {"belongs in a plain log"});
}

TEST_CASE("the coups before a mistake are still handed on") {
  LogReader reader = reader_of_lines({"Kh 9s 7d 8c Qs Jh 5c 6d", "4x"}, Shoe::of_packs(1));
  CHECK(reader.next()->result() == Outcome::rouge);
  CHECK_THROWS_AS(reader.next(), InputError);
}

TEST_CASE("a taille too long to repair is still followed and read") {
  const Lines lines{"5*1000 5*1000", "5*30"};
  TrackSession tracker(TailleAsked{{Shoe::infinite()}});
  enter_all(tracker, lines);
  CHECK(tracker.journal().taille().coups_dealt() == 145);
  CHECK(coups_read(lines, Shoe::infinite()).size() == 145);
  CHECK_THROWS_AS(tracker.enter(U"fix 5 6", {}), LimitError);
  CHECK_THROWS_AS(coups_read({lines[0], lines[1], "fix 5 6"}, Shoe::infinite()), LimitError);
  enter_all(tracker, {"undo", "fix 5 6", "shuffle 2 3", "fix 2 4"});
  CHECK(words_of(tracker) == "4 3");
}

TEST_CASE("a repaired taille is the taille typed without fault") {
  std::mt19937 random(17);
  const auto any_card = [&] {
    return Card::suited(static_cast<int>(1 + random() % 13), static_cast<Suit>(1 + random() % 4)).name();
  };
  const Shoe fresh = Shoe::of_packs(30);
  for (int trial = 0; trial < 20; ++trial) {
    KeptLines kept;
    TrackSession tracker = tracker_on(kept, fresh);
    std::vector<Lines> cards{{}};  // after each line that stands
    for (int step = 0; step < 80; ++step) {
      Lines now = cards.back();
      const auto choice = now.empty() ? 9 : random() % 10;
      if (choice == 0) {
        tracker.undo(1);
        cards.pop_back();
        continue;
      }
      std::string line = any_card();
      if (choice < 4) {
        const auto index = static_cast<std::ptrdiff_t>(random() % now.size());
        const Lines put = choice == 1 ? Lines{} : choice == 2 ? Lines{line} : Lines{line, any_card()};
        now.insert(now.erase(now.begin() + index), put.begin(), put.end());
        line = std::string("fix @").append(std::to_string(index + 1)).append(put.empty() ? " -" : "");
        for (const std::string& card : put) line.append(" ").append(card);
      } else {
        now.push_back(line);
      }
      enter_all(tracker, {line});
      cards.push_back(now);
    }
    TrackSession faultless(TailleAsked{{fresh}});
    enter_all(faultless, cards.back());
    CHECK(words_of(tracker) == words_of(faultless));
    CHECK(tracker.journal().taille().shoe().colour_key() == faultless.journal().taille().shoe().colour_key());
    CHECK(tracker.journal().taille().coups_dealt() == faultless.journal().taille().coups_dealt());
    CHECK(coups_read(kept.lines, fresh) == coups_read(cards.back(), fresh));
  }
}

TEST_CASE("a heading gives back the shoe and the rules that it was written for") {
  Shoe seen = Shoe::of_packs(2);
  for (const Card& card :
       {Card::suited(13, Suit::hearts), Card::bare(7), Card::coloured(7, Colour::black), Card{}})
    seen.take(card);
  Shoe mixed = Shoe::of_counts({1, 0, 0, 0, 0, 0, 3, 0, 0, 9});
  mixed.add(Card::coloured(7, Colour::red), 2);
  Rules rules;
  rules.premium = mpq_class(1, 50);
  rules.any_tie_pays = mpq_class(15, 2);
  rules.any_tie_from = 32;
  rules.prisons.reset();
  const auto heading_of = [&](const Shoe& fresh) {
    TextSource log = TextSource::of_bytes("log", first_line_of_log(fresh, Language::italian, rules));
    return FirstLine::of(log);
  };
  for (const Shoe& fresh : {Shoe::of_packs(8), Shoe::infinite(), seen, mixed}) {
    const LogStart start = heading_of(fresh).start({}, {});
    CHECK(start.language == Language::italian);
    CHECK(start.fresh.is_infinite() == fresh.is_infinite());
    CHECK(start.fresh.counts() == fresh.counts());
    CHECK(start.fresh.burn() == fresh.burn());
    CHECK(start.fresh.black_chance(7) == fresh.black_chance(7));
    CHECK(start.fresh.black_chance(10) == fresh.black_chance(10));
  }
  HouseSettings settings;
  settings.fill_in(heading_of(seen).rules());
  CHECK(settings.rules().any_tie_pays == mpq_class(15, 2));
  CHECK(settings.rules().any_tie_from == 32);
  CHECK(settings.rules().premium == mpq_class(1, 50));
  CHECK_FALSE(settings.rules().prisons);

  mixed.take(Card::coloured(7, Colour::red));
  check_refusal_says([&] { static_cast<void>(heading_of(mixed).start({}, {})); },
                     {"log, line 1", "all the colours"});
}

TEST_CASE("the croupier names rouge and couleur, whichever won") {
  const auto call_after = [](const char32_t* cards) {
    return croupier_call(TrackSession(TailleAsked{{Shoe::of_packs(6)}}).enter(cards, {}).coups.at(0));
  };
  CHECK(call_after(U"Kh K K 5 K K K 2") == "Rouge gagne et la couleur");
  CHECK(call_after(U"Ks K K 5 K K K 2") == "Rouge gagne, la couleur perd");
  CHECK(call_after(U"Kh K K 2 K K K 5") == "Rouge perd et la couleur");
  CHECK(call_after(U"Ks K K 2 K K K 5") == "Rouge perd, la couleur gagne");
  CHECK(call_after(U"K K K 2 K K K 5") == "Rouge perd");
  CHECK(call_after(U"K K K A K K K A") == "Un après");
  CHECK(call_after(U"K K K K K K K K") == "Quarante après");
}

}  // namespace
}  // namespace refait
