#include "io/sheets/batch_reader.hpp"

#include "state/error.hpp"
#include "state/format.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

const std::vector<std::string> kBatchKeys{"seen", "counts", "noir", "burn", "any-tie-pays"};

std::string summary_of(const BatchReader& reader, BatchLine line) {
  std::string words = std::to_string(line.number) + ":";
  try {
    if (line.fault) throw Error(*line.fault);
    reader.finish(line);
  } catch (const Error& error) {
    return words + " ! " + error.what();
  }
  if (line.label) words += " <" + *line.label + ">";
  std::string others;
  for (const auto& [key, value, place] : line.fields) {
    if (key == "counts" && value.is_list()) {
      for (const Given& count : value.items("")) words += " " + count.text("");
      continue;
    }
    others += " " + key + "=";
    for (const Given& item : value.is_list() ? value.items("") : Given::List{value})
      others += (others.ends_with('=') ? "" : ", ") +
                (item.as<bool>() != nullptr ? *item.as<bool>() ? "true" : "false" : item.text(""));
  }
  words += others;
  return words;
}

// Each line in a few words, and each warning.
std::vector<std::string> batch_in(const std::string& text) {
  std::vector<std::string> lines;
  BatchReader reader(TextSource::of_bytes("b", text), kBatchKeys,
                     [&](const Message& warning) { lines.push_back(warning.text()); });
  while (auto line = reader.next(true)) lines.push_back(summary_of(reader, std::move(*line)));
  return lines;
}

using BatchSummaries = std::vector<std::string>;

TEST_CASE("JSON Lines give their fields as they were written") {
  CHECK(batch_in(R"({"seen": "Kh 7s", "Any_Tie_Pays": 8.000000000000000000001, "noir": null}

# a note
{"counts": [1,2,3,4,5,6,7,8,9,0], "name": 7}
{"counts": "4 4", "seen": ["Kh", 7]}
{})") == BatchSummaries{"1: seen=Kh 7s any-tie-pays=8.000000000000000000001", "4: <7> 1 2 3 4 5 6 7 8 9 0",
                        "5: counts=4 4 seen=Kh, 7", "6:"});
}

TEST_CASE("a bad line names its fault, and spoils no other") {
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"({"sen": "Kh"})", "'sen' is not one of the keys"},
      {R"({"seen": "K", "SEEN": "Q"})", "given twice"},
      {R"({"seen": {"a": 1}})", "'seen' must be"},
      {R"({"seen": [["K"]]})", "'seen' must be"},
      {R"({"seen": ["K", null]})", "'seen' must be"},
      {R"({"seen": "a\u0000b"})", "a zero byte"},
      {R"({"seen": "K")", "not valid JSON"},
      {"{} {}", "not valid JSON"},
      {"7", "not a JSON object"},
      {"null", "not a JSON object"}};
  for (const auto& [line, words] : faults) {
    const BatchSummaries read = batch_in("{}\n" + line + "\n{\"burn\": 1}");
    REQUIRE(read.size() == 3);
    CHECK_MESSAGE(read[1].find(words) != std::string::npos, read[1]);
    CHECK(read[2] == "3: burn=1");
  }
  CHECK(batch_in("seen,noir\n\"K,9h\nK,9h,7s\nK\n") ==
        BatchSummaries{
            "2: ! a quote is not closed on its line; close it, and keep each cell on one line",
            "3: ! column 6: '7s' is under no heading; put quotes round a cell that holds the delimiter",
            "4: seen=K"});
}

TEST_CASE("what is not a position never passes for the fresh shoe") {
  for (const char* text :
       {R"({"shoe": [2,0,0,0,0,0,0,0,0,6]})", "shoe\n2,0,6", "Sabot\nKh", "name\nKh",
        "A,2,3,4,5,6,7,8,9,10,burn\n,,,,,,,,,,0", "name,seen\n\"a\nb\nc\",Kh", "seen,noir\nKh,\"9h\nKs\""}) {
    CAPTURE(text);
    const BatchSummaries lines = batch_in(text);
    CHECK_FALSE(lines.empty());
    for (const std::string& line : lines) CHECK_MESSAGE(line.find(": ! ") != std::string::npos, line);
  }
}

TEST_CASE("no row is lost in silence") {
  CHECK(batch_in("seen\tnoir\n\t\n\t9h\n").size() == 3);  // with the warning of an empty row
  CHECK(batch_in("name,seen\n# a note\n# 2,Kh\n") ==
        BatchSummaries{"b, line 3: read as a comment; if it is a position, put quotes round its first cell"});
  CHECK(batch_in(",seen\n0,Kh\n") == BatchSummaries{"2: <0> seen=Kh"});
  CHECK(batch_in("shoe,A,2,3,4,5,6,7,8,9,10\nx,1,1,1,1,1,1,1,1,1,4") ==
        BatchSummaries{"2: <x> 1 1 1 1 1 1 1 1 1 4"});
}

TEST_CASE("a sheet may have named columns, counts, or both") {
  CHECK(batch_in("Label;Seen;any tie pays\r\na;\"Kh; 7s\";8,5\r\n;;\r\nLabel;Seen;any tie pays\r\n") ==
        BatchSummaries{
            "2: <a> seen=Kh; 7s any-tie-pays=8,5",
            "b, line 3: a row of empty cells is read as the fresh shoe; remove it if it is no position",
            "3:"});
  CHECK(batch_in("Notes,seen,Remarks\nlate,Kh,7s\n") == BatchSummaries{"2: seen=Kh"});
  CHECK(batch_in("seen\nKh 7s, 2d\n\"Kh\"\n") == BatchSummaries{"2: seen=Kh 7s, 2d", "3: seen=Kh"});
  CHECK(batch_in("2,0,0,0,0,0,0,0,0,6\nname,1,1,1,1,1,1,1,1,1,1\n,,\n") ==
        BatchSummaries{"1: 2 0 0 0 0 0 0 0 0 6", "2: <name> 1 1 1 1 1 1 1 1 1 1"});
  CHECK(batch_in("burn,10,9,8,7,6,5,4,3,2,A,seen\n1,6,0,0,0,0,0,0,0,0,2\n,,,,,,,,,,,Kh") ==
        BatchSummaries{"2: 2 0 0 0 0 0 0 0 0 6 burn=1", "3: seen=Kh"});
  CHECK(batch_in("A,2,3,4,5,6,7,8,9,10,noire\n").at(0) ==
        "b, line 1, column 22: the column 'noire' does not change the odds");
}

TEST_CASE("a header that cannot be trusted stops the batch") {
  for (const char* header :
       {"seen,noire", "seen,Seen", "A,2,3,4,5,6,7,8,9", "0,1,2,3,4,5,6,7,8,9", "[", R"([{"seen": "K"}])"}) {
    CAPTURE(header);
    CHECK_THROWS_AS(batch_in(header), InputError);
  }
}

TEST_CASE("a line is given without reading past it") {
  for (const std::string_view ending : {"\n", "\r\n"}) {
    std::vector<std::string> pieces{fmt::format("K{}", ending), fmt::format("seen{0}Q{0}{0}J", ending)};
    const auto read = [&pieces](std::span<char> buffer) -> std::size_t {
      if (pieces.empty()) return 0;
      const std::size_t size = pieces.back().copy(buffer.data(), buffer.size());
      pieces.pop_back();
      return size;
    };
    BatchReader reader(TextSource::of_stream("pipe", read), kBatchKeys, {});
    CHECK(summary_of(reader, reader.next(true).value()) == "2: seen=Q");
    CHECK_FALSE(reader.next(false));
    CHECK(pieces.size() == 1);
    CHECK(summary_of(reader, reader.next(true).value()) == "4: seen=JK");
  }
}

}  // namespace
}  // namespace refait
