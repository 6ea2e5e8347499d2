#include "io/sheets/card_text.hpp"

#include <vector>

#include "io/store/files/text_file.hpp"
#include "io/text/unicode.hpp"
#include "tests/io/notation/refusals.hpp"

namespace refait {
namespace {

using testing::check_refusal_says;
using namespace std::string_literals;

std::string names_of_cards(TextSource source, Language language = Language::english) {
  std::string names;
  for_each_card(std::move(source), {CardUse::seen, language}, [&](const Card& card, std::int64_t copies) {
    for (; copies > 0; --copies) names.append(names.empty() ? "" : " ").append(card.name());
  });
  return names;
}

std::string typed_cards(const std::string& text, Language language = Language::english) {
  return names_of_cards(TextSource::of_typed(text), language);
}

std::string saved_cards(const std::string& bytes) {
  return names_of_cards(TextSource::of_bytes("seen.txt", bytes));
}

void check_cards_refused(const std::string& text, std::initializer_list<std::string_view> phrases,
                         Language language = Language::english) {
  check_refusal_says([&] { typed_cards(text, language); }, phrases);
}

TEST_CASE("every spelling of ten is one card") {
  CHECK(typed_cards("10c Tc tc 10♣ 🃚 １０Ｃ") == "10c 10c 10c 10c 10c 10c");
}

TEST_CASE("a ten without a suit is any ten-valued card, and a king is a king") {
  for (const auto* word : {U"10", U"T", U"10r", U"Tb"}) {
    CHECK(parse_card_word(word, Language::english).at(0).card.rank == Card::kAnyTen);
  }
  CHECK(parse_card_word(U"Kr", Language::english).at(0).card == Card{Card::kKing, Colour::red});
}

TEST_CASE("case, spacing and separators do not matter") {
  for (const char* text :
       {"kh,7S; 2d", "Kh\t7s\t2d", "Kh\u00A07s\u202F2d", "Kh, 7s, 2d,", "\n\nKh\n\n7s 2d\n",
        "['Kh', '7s', '2d']", "“Kh 7s 2d”", "Kh 7s # not 3c\n2d", "\u200EKh\u200B7s 2d"}) {
    CHECK(typed_cards(text) == "Kh 7s 2d");
  }
  CHECK(typed_cards("").empty());
}

TEST_CASE("suited cards may run together") {
  CHECK(typed_cards("AsKd10h7c") == "As Kd 10h 7c");
  CHECK(typed_cards("R♥D♠🃑", Language::french) == "Kh Qs Ac");
  for (const char* text : {"AsK", "AK", "7r8b", "As10"}) check_cards_refused(text, {text, "not a card"});
  check_cards_refused("8Q5P", {"not a card"}, Language::italian);
}

TEST_CASE("hearts and diamonds are red, hollow or filled") {
  CHECK(typed_cards("2♥ 3♡ 4♦ 5♢ 6♠ 7♤ 8♣ 9♧ K♥\uFE0F Q♠\uFE0EJ❤\uFE0F") ==
        "2h 3h 4d 5d 6s 7s 8c 9c Kh Qs Jh");
  CHECK(parse_card_word(U"3♡", Language::english).at(0).card.colour == Colour::red);
}

TEST_CASE("playing-card characters skip the knight") {
  CHECK(typed_cards("🂡 🂫 🂭 🂮 🂲 🃊 🃞 🂠") == "As Js Qs Ks 2h 10d Kc ?");
}

TEST_CASE("French notation") {
  CHECK(typed_cards("Dca 7C RP 10T", Language::french) == "Qd 7h Ks 10c");
  CHECK(typed_cards("As A AsP Aco 1K VT Rr 7n dr", Language::french) == "A A As Ah Ad Jc Kr 7b Qr");
  check_cards_refused("7 T", {"'T'", "column 3"}, Language::french);
  check_cards_refused("Kh", {"not French", "read the cards as English"}, Language::french);
}

TEST_CASE("Italian notation") {
  CHECK(typed_cards("8Q 5P DC 10F", Language::italian) == "8d 5s Qh 10c");
  CHECK(typed_cards("FF F QQ Q KC RP JQ Rr 7n AC", Language::italian) == "Jc J Qd Q Kh Ks Jd Kr 7b Ah");
}

TEST_CASE("colours, bare cards, unseen cards and repeats") {
  CHECK(typed_cards("7r 7b 7 1 ? 7*3 Kh×2 ?*2 9*0 7.0") == "7r 7b 7 A ? 7 7 7 Kh Kh ? ? 7");
  for (const char* text : {"7*", "7*x", "7*-1", "7 * 3", "7*2*2", "AsKd*2"})
    check_cards_refused(text, {"column"});
  check_refusal_says<LimitError>([] { typed_cards("7*99999999999999999999"); }, {"column 1", "limit"});
}

TEST_CASE("every card is read back as it is written, in every language") {
  for (const Language language : {Language::english, Language::french, Language::italian}) {
    for (int rank = Card::kAce; rank <= Card::kKing; ++rank) {
      for (const Card& card :
           {Card::bare(rank), Card::coloured(rank, Colour::red), Card::coloured(rank, Colour::black),
            Card::suited(rank, Suit::spades), Card::suited(rank, Suit::hearts),
            Card::suited(rank, Suit::diamonds), Card::suited(rank, Suit::clubs)}) {
        CHECK(parse_card_word(decode_bytes(card_word(card, language)), language) ==
              std::vector<CardCopies>{{card}});
      }
    }
  }
}

TEST_CASE("a bad card is refused with its place and a remedy") {
  check_cards_refused("As Kx 7h", {"column 4: 'Kx'", "s, h, d, c"});
  check_cards_refused("A♠ K♥\n  2d Kx", {"line 2, column 6"});
  check_cards_refused("nothing", {"'nothing'"});
  check_cards_refused("6\u0441", {"U+0441", "Cyrillic", "looks like 'c'"});
  check_cards_refused("R D V", {"'R'", "read the cards as French"});
  for (const char* text : {"11", "0", "110", "07", "7.5", "??", "K?", "♥"})
    check_cards_refused(text, {text, "not a card"});
  for (const char* text : {"K ♥", "7 r"}) check_cards_refused(text, {"column 3", "without a space"});
  check_cards_refused("2-6", {"'2-6'", "ambiguous"});
  for (const char* text : {"🂬", "🃏", "🃟", "joker", "Kn"})
    check_cards_refused(text, {text, "not in the pack"});
  check_cards_refused("K K K 5 / 2", {"'/'", "read it as a log"});
  check_cards_refused("K\033[2J", {"U+001B", "'K\uFFFD'"});
}

TEST_CASE("the caller's refusal gains the card's place") {
  const auto refuse_kings = [](const Card& card, std::int64_t) {
    if (card.rank == Card::kKing) throw InputError("no kings");
  };
  check_refusal_says([&] { for_each_card(TextSource::of_bytes("f", "2\r\n3 kh"), {}, refuse_kings); },
                     {"f, line 2, column 3: 'kh': no kings"});
}

TEST_CASE("card files from Windows and spreadsheets") {
  for (const std::string& bytes : {"\xEF\xBB\xBFKh\r\n7s\r\n"s, "Kh\r7s"s, "# été\nKh\u00A07s\x1A"s,
                                   "sep=;\n;;\n\"Cards seen\";\n;\"Kh\";;\"7s\"\n"s}) {
    CHECK(saved_cards(bytes) == "Kh 7s");
  }
  CHECK(saved_cards("Table 2, Saturday\n\nKept by Ann\ncard\nKh\n7s") == "Kh 7s");
  check_refusal_says([] { saved_cards("Kx\n7s\ncard\n"); }, {"line 1, column 1: 'Kx'"});
  check_refusal_says([] { saved_cards("Kh\ncards\n"); }, {"line 2", "'cards'"});
  check_refusal_says([] { saved_cards("\n\n7é"); }, {"seen.txt, line 3, column 1: '7é'"});
}

TEST_CASE("a file that is not text is refused") {
  check_refusal_says([] { saved_cards("PK\x03\x04xl"); }, {"seen.txt", "save it as CSV"});
  check_refusal_says([] { saved_cards("Kh \0"s); }, {"not text"});
  check_refusal_says(
      [] { TextSource::of_bytes("f", "\xFF\xFEK\0h"s, Encoding::named("utf-16")).whole_text(); },
      {"middle of a UTF-16 character"});
  check_refusal_says<LimitError>([] { saved_cards(std::string(kMaxLineBytes + 1, ' ')); },
                                 {"line 1", "16 MiB"});
  check_refusal_says<FileError>([] { open_text(testing::source_path("data")).next_line(); }, {"cannot read"});
}

}  // namespace
}  // namespace refait
