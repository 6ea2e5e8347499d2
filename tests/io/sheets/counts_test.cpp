#include "io/sheets/counts.hpp"

#include "tests/io/notation/refusals.hpp"

namespace refait {
namespace {

using testing::check_refusal_says;
using UrnCounts = std::vector<std::int64_t>;

constexpr Counts kSheetCounts{21, 22, 23, 24, 0, 20, 19, 18, 17, 90};
constexpr const char* kSheetHeader = "A,2,3,4,5,6,7,8,9,10";
constexpr const char* kSheetRow = "21,22,23,24,0,20,19,18,17,90";

// %H and %R stand for the header and the row above.
TextSource counts_sheet(std::string_view pattern) {
  std::string bytes;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] == '%') {
      bytes += pattern[++i] == 'H' ? kSheetHeader : kSheetRow;
    } else {
      bytes += pattern[i];
    }
  }
  return TextSource::of_bytes("shoe.csv", bytes);
}

void check_sheet_refused(std::string_view pattern, std::initializer_list<std::string_view> phrases) {
  check_refusal_says([&] { read_counts(counts_sheet(pattern)); }, phrases);
}

void check_typed_counts_refused(const std::string& text, std::initializer_list<std::string_view> phrases) {
  check_refusal_says([&] { read_counts(TextSource::of_typed(text)); }, phrases);
}

UrnCounts typed_urn(const std::string& text) { return read_urn_counts(TextSource::of_typed(text)); }

std::vector<ListedShoe> listed_shoes(std::string_view pattern, const Warn& warn = {}) {
  std::vector<ListedShoe> shoes;
  for_each_listed_shoe(counts_sheet(pattern), [&](const ListedShoe& shoe) { shoes.push_back(shoe); }, warn);
  return shoes;
}

TEST_CASE("typed counts take any one separator") {
  for (const char* text :
       {kSheetRow, "21 22 23  24 0 20 19 18 17 90", " 21, 22, 23, 24, 0, 20, 19, 18, 17, 90,",
        "21;22;23;24;0;20;19;18;17;90", "21\t22\t23\t24\t0\t20\t19\t18\t17\t90",
        "[21,22,23,24,0,20,19,18,17,90]", "21\u00A022\u00A023 24 0 20 19 18 17 90",
        "21\n22\n23\n24\n0\n20\n19\n18\n17\n90"}) {
    CAPTURE(text);
    CHECK(read_counts(TextSource::of_typed(text)) == kSheetCounts);
  }
}

TEST_CASE("counts as spreadsheets save them") {
  for (const char* pattern : {
           "\xEF\xBB\xBF%H\r\n%R",
           "\"21\",\"22\",\"23\",\"24,0\",\"0\",\"20\",\"19\",\"18\",\"17\",\"90\"",
           "21,0;22,0;23,0;24,0;0,0;20,0;19,0;18,0;17,0;90,0",
           "21.0\t22.0\t23.0\t24.0\t0.0\t20.0\t19.0\t18.0\t17.0\t9.0e+01",
           "sep=,\nSabot du 3 août, table 2\n,,,\n\n,,%H,,\n,,,\n,,%R,,\n",
           "My shoe\n%R\n",
           "# a \"comment\n%R\n# and another\n",
           "Table 3 2024\n%H\n%R",
           "tonight,%R",
           "21,,22,23,24,0,20,19,18,17,,90",
           "count,notes,value\n21,a,A\n22,,2\n23,,3\n24,,4\n0,,5\n20,,6\n19,,7\n18,,8\n17,,9\n90,7,10",
           "left\n21\n22\n23\n24\n0\n20\n19\n18\n17\n90\n",
           "rank;left\nA;21\n2;22\n3;23\n4;24\n5;0\n6;20\n7;19\n8;18\n9;17\n10;24\nJ;22\nQ;21\nK;23",
       }) {
    CAPTURE(pattern);
    CHECK(read_counts(counts_sheet(pattern)) == kSheetCounts);
  }
}

TEST_CASE("a header orders the columns and adds up the court cards") {
  for (const char* pattern : {
           "1,2,3,4,5,6,7,8,9,10\n%R",
           "A,2.0E+00,3.0,4,5,6,7,8,9,1.0E+01\n%R",
           "x1,x2,x3,x4,x5,x6,x7,x8,x9,x10\n%R",
           "10,9,8,7,6,5,4,3,2,1\n90,17,18,19,20,0,24,23,22,21",
           "# 10 9 8 7 6 5 4 3 2 A\n90 17 18 19 20 0 24 23 22 21",
           "# 10,9,8,7,6,5,4,3,2,A\nx,90,17,18,19,20,0,24,23,22,21",
           "2,3,4,5,6,7,8,9,T,a\n22,23,24,0,20,19,18,17,90,21",
           "K,Q,J,%H\n23,21,22,21,22,23,24,0,20,19,18,17,24",
           "As 2 3 4 5 6 7 8 9 10 V D R\n21 22 23 24 0 20 19 18 17 24 22 21 23",
       }) {
    CAPTURE(pattern);
    CHECK(read_counts(counts_sheet(pattern)) == kSheetCounts);
  }
  CHECK(read_counts(counts_sheet("1,2,3,4,5,6,7,8,9,10")) == Counts{1, 2, 3, 4, 5, 6, 7, 8, 9, 10});
}

TEST_CASE("a quote closes its cell's quoting, and elsewhere is a character") {
  const auto label = [](const std::string& cell) {
    return listed_shoes("name,%H\n" + cell + ",%R").at(0).label;
  };
  CHECK(label("\"Le Touquet\" late") == "Le Touquet late");
  CHECK(label("\"a\" \"b\"") == "a \"b\"");
  CHECK(label("the 5 \" shoe") == "the 5 \" shoe");
  CHECK(label("\u00A0\"a,,\"\",\n\nb\"\u00A0") == "a,,\",\n\nb");
  CHECK(listed_shoes("\"a\u00A0b c\"\u00A01 2 3 4 5 6 7 8 9 16").at(0).label == "a\u00A0b c");
  check_sheet_refused("name,%H\n\"é,\né\", x,22,23,24,0,20,19,18,17,90", {"line 3, column 5: 'x'"});
}

TEST_CASE("bad counts are refused with their place") {
  check_typed_counts_refused("4,4,4,4,4,4,4,4,16", {"9 counts", "ten"});
  check_typed_counts_refused("4,4,4,4,4,4,4,4,4,4,16", {"11 counts"});
  check_typed_counts_refused("4,-4,4,4,4,4,4,4,4,16", {"column 3: '-4'", "negative"});
  check_typed_counts_refused("4,4.5,4,4,4,4,4,4,4,16", {"'4.5'", "fractional"});
  check_typed_counts_refused("4;4,5;4;4;4;4;4;4;16", {"'4,5'", "fractional"});
  check_typed_counts_refused("x,4,4,4,4,4,4,4,4,4,16", {"'x'", "not a count"});
  check_typed_counts_refused("4,4 4 4 4 4 4 4 4 16", {"column 3", "same separator"});
  check_typed_counts_refused("", {"no counts"});
  check_sheet_refused("%H\n21,22,23,2O,0,20,19,18,17,90", {"shoe.csv, line 2, column 10: '2O'"});
  check_sheet_refused("%H\n21,22,,24,0,20,19,18,17,90", {"line 2", "no count under '3'"});
  check_sheet_refused("%H\n%R,5", {"'5'", "past the header"});
  check_sheet_refused("%H\n", {"no counts under the header"});
  check_sheet_refused("%H,J,Q\n%R,1,1", {"no heading for the value 13"});
  check_sheet_refused("%H,1\n%R,1", {"'1' is one too many"});
  check_sheet_refused("j,i,h,g,f,e,d,c,b,a\n%R", {"line 1"});
  check_sheet_refused("zehn,neun,acht,sieben,sechs,fünf,vier,drei,zwei,eins\n%R", {"'zehn'", "known header"});
  check_sheet_refused("2I\n21\n22\n23\n24\n0\n20\n19\n18\n17", {"'2I'"});
  check_sheet_refused("%R\n%R", {"line 2", "second row"});
  check_sheet_refused("name,%H\n\"open,%R", {"line 2, column 1", "never closed"});
  check_refusal_says<LimitError>([] { typed_urn("1000000000,1"); }, {"limit"});
}

TEST_CASE("an urn has any number of values") {
  CHECK(typed_urn("3") == UrnCounts{3});
  CHECK(typed_urn("1,2,3") == UrnCounts{1, 2, 3});
  CHECK(typed_urn("24,0") == UrnCounts{24, 0});
  CHECK(typed_urn("1,5,2,3,2,2,9,5,5,5,5,9,5").size() == 13);
  CHECK(read_urn_counts(counts_sheet("3,1,2\n7,8,9")) == UrnCounts{8, 9, 7});
  CHECK(read_urn_counts(counts_sheet("%H,J,Q,K\n%R,1,1,1")).back() == 93);
  check_refusal_says([] { typed_urn("3,,2"); }, {"column 3", "missing"});
  check_refusal_says([] { typed_urn("1,2,x"); }, {"column 5: 'x'"});
  check_refusal_says([] { typed_urn(",3,2"); }, {"column 1", "missing"});
  std::string many;
  for (int value = 0; value <= kMaxUrnValue; ++value) many += "1,";
  CHECK_THROWS_AS(typed_urn(many), LimitError);
}

TEST_CASE("a list keeps each shoe's name") {
  const auto shoes = listed_shoes("Shoes\n%H,name\n%R,\"café, \"\"late\"\"\nnight\"\n\n%R,17\n%R\n%R,=1+1");
  REQUIRE(shoes.size() == 4);
  CHECK(shoes[0].label == "café, \"late\"\nnight");
  CHECK(shoes[1].label == "17");
  CHECK(shoes[1].place.name() == "shoe.csv, line 6");
  CHECK(shoes[2].label.empty());
  CHECK(shoes[3].label == "=1+1");
  for (const ListedShoe& shoe : shoes) CHECK(shoe.counts == kSheetCounts);

  for (const char* pattern : {"A,%R", ",%H\nA,%R", "#,%H\nA,%R", "date,%H,Shoe\n2024-01-02,%R,A"}) {
    CHECK(listed_shoes(pattern).at(0).label == "A");
  }
  CHECK(listed_shoes("name,%H\n#1,%R\n# 2,%R\n#3,%R").size() == 2);
  CHECK(listed_shoes("K,1,2,3,4,5,6,7,8,9,16\nL,%R").size() == 2);
}

TEST_CASE("a list warns of what it leaves out") {
  std::string warnings;
  const Warn warn = [&](const Message& words) { warnings.append(words.text()) += '\n'; };
  listed_shoes("name,%H\na,%R", warn);
  CHECK(warnings.empty());
  listed_shoes("name,%H,mood\na,%R,calm", warn);
  CHECK(warnings == "shoe.csv, line 1, column 27: the column 'mood' is ignored\n");
  CHECK(listed_shoes("1,2,3,4,5,6,7,8,9,10\n%R\n%R", warn).size() == 2);
}

TEST_CASE("a heading for the court cards adds to the tens") {
  for (const std::string heading :
       {"J/Q/K", "JQK", "J-K", "court", "Face cards", "V/D/R", "figures", "Têtes", "\"J,Q,K\""}) {
    CAPTURE(heading);
    CHECK(read_counts(counts_sheet("%H," + heading + "\n21,22,23,24,0,20,19,18,17,24,66")) == kSheetCounts);
  }
  for (const std::string heading : {"10/J/Q/K", "T-K", "10+", "10s", "tens and faces"}) {
    CAPTURE(heading);
    CHECK(read_counts(counts_sheet("A,2,3,4,5,6,7,8,9," + heading + "\n%R")) == kSheetCounts);
  }
  check_sheet_refused("%H,10/J/Q/K\n%R,5", {"one too many"});
  check_sheet_refused("A,2,3,4,5,6,7,8,9,JQK\n%R", {"no heading for the value 10"});
  CHECK(read_counts(counts_sheet("%H,Total\n%R,254")) == kSheetCounts);
  check_sheet_refused("%H,Total\n%R,312", {"line 2", "254, not 312"});
}

TEST_CASE("a list passes over rows that are not shoes, and says what it doubts") {
  const auto check = [](const std::string& pattern, std::size_t shoes, std::string_view words) {
    CAPTURE(pattern);
    std::string warnings;
    CHECK(listed_shoes(pattern, [&](const Message& warning) { warnings += warning.text(); }).size() == shoes);
    CHECK_MESSAGE((words.empty() ? warnings.empty() : warnings.find(words) != std::string::npos), warnings);
  };
  for (const char* pattern :
       {"%H,Bilder\n%R,72", "name,,%H\na,72,%R", "Bilder,10,9,8,7,6,5,4,3,2,A\n72,%R", "%H,noir\n%R,Kh"})
    check_refusal_says([&] { listed_shoes(pattern); }, {"line 2", "may be cards of the shoe"});
  check("Runde,%H,notes\n7,%R,72", 1, "");
  check("id,%H\n7,%R", 1, "");
  check("name,%H\n# 1,%R\nb,%R", 1, "line 2: the line is left out as a comment");
  check("name,%H\na,%R\nTotal,%R\nMoyenne,1.5", 1, "line 3: the row is left out");
  check("Total,%R", 1, "");

  check("%H\n%R\n%H\n%R", 2, "");
  check("name,%H\na,%R\nshoe,1,2,3,4,5,6,7,8,9,10", 1, "");
  check("1,2,3,4,5,6,7,8,9,10\n%R\n1,2,3,4,5,6,7,8,9,10\n%R", 2, "");

  check("name,%H\nété,%R", 1, "");
  for (const std::string header :
       {"0,1,2,3,4,5,6,7,8,9", "2,3,4,5,6,7,8,9,10,11", "name,11,10,9,8,7,6,5,4,3,2"}) {
    check_refusal_says([&] { listed_shoes(header + "\n%R"); }, {"line 1", "looks like a header"});
    CHECK(listed_shoes("%H\n" + header.substr(header[0] == 'n' ? 5 : 0) + "\n%R").size() == 2);
  }
}

TEST_CASE("counts that are not the whole of the shoe are refused") {
  check_sheet_refused("value,count\n1,4\n2,4\n4,3\n5,1\n6,1\n7,1\n8,1\n9,1\n10,9",
                      {"no heading for the value 3", "the count 0"});
  check_sheet_refused("value,count\n0,4\n1,4\n2,4", {"line 2", "worth 0"});
  for (const std::string title :
       {"Cards seen", "Cards seen so far", "Cards dealt, 5 March", "Cartes déjà sorties"})
    check_sheet_refused(title + "\n%H\n%R", {"line 1", "the cards left"});
  check_sheet_refused("name,%H\nseen,%R", {"line 2", "the cards left"});
  CHECK(read_counts(counts_sheet("Played at Monte Carlo\n%H\n%R")) == kSheetCounts);
  check_sheet_refused("%H,burn\n%R,5", {"'5' is a burn"});
  CHECK(read_counts(counts_sheet("%H,burn\n%R,5"), {}, 5) == kSheetCounts);
}

TEST_CASE("JSON is read record by record, wherever its lines break") {
  const auto shoes = listed_shoes("{\"label\": \"'-5 \\\"}\", \"counts\": [%R]}\n{\n\"counts\":\n[%R]}");
  REQUIRE(shoes.size() == 2);
  CHECK(shoes[0].label == "'-5 \"}");
  CHECK(shoes[1].counts == kSheetCounts);
  check_sheet_refused("{\"counts\": [%R]", {"stops short"});
  check_sheet_refused("{\"counts\": [2 1,22,23,24,0,20,19,18,17,90]}", {"not a JSON object"});
  check_sheet_refused("{\n}", {"line 1", "is empty"});
  check_sheet_refused("{\"coups\": 7}", {"no counts"});
  check_refusal_says<LimitError>([] { listed_shoes("{\"a\":" + std::string(100, '[')); }, {"levels"});
}

TEST_CASE("a long list is read to its end, and a late mistake is found") {
  std::string pattern = "%H\n";
  for (int row = 0; row < 500; ++row) pattern += "%R\n";
  CHECK(listed_shoes(pattern).size() == 500);
  check_refusal_says([&] { listed_shoes(pattern + "1,2\n"); }, {"line 502"});
}

}  // namespace
}  // namespace refait
