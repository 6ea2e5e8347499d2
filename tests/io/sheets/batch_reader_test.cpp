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
    if (value.empty()) {
      if (key == "counts") others += " no counts";
      continue;
    }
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
        BatchSummaries{"2: ! a quote is not closed on its line; close it, and keep each cell on one line",
                       "3: ! column 6: '7s' is under no heading; quote a cell that holds the delimiter",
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
  CHECK(batch_in("seen\n\"\"\n") == BatchSummaries{"2:"});
  CHECK(batch_in("name,counts\nnot yet,\nA footer\nTotal,") ==
        BatchSummaries{"2: <not yet> no counts", "3: ! this is no position, but may be a footer; remove it",
                       "b, line 4: the row is left out, since its label says that it sums up others"});
  CHECK(batch_in(R"({"counts": null, "label": "a"})") == BatchSummaries{"1: <a> no counts"});
  CHECK(batch_in("name,seen\n# a note\n# 2,Kh\n") ==
        BatchSummaries{"b, line 3: read as a comment; if it is a position, quote its first cell"});
  CHECK(batch_in(",seen\n0,Kh\n") == BatchSummaries{"2: <0> seen=Kh"});
  CHECK(batch_in("shoe,A,2,3,4,5,6,7,8,9,10\nx,1,1,1,1,1,1,1,1,1,4") ==
        BatchSummaries{"2: <x> 1 1 1 1 1 1 1 1 1 4"});
}

TEST_CASE("a sheet may have named columns, counts, or both") {
  CHECK(batch_in("Label;Seen;any tie pays\r\na;\"Kh; 7s\";8,5\r\n;;\r\nLabel;Seen;any tie pays\r\n") ==
        BatchSummaries{"2: <a> seen=Kh; 7s any-tie-pays=8,5",
                       "b, line 3: an empty row gets no answer; label it if it is the fresh shoe"});
  CHECK(batch_in("Notes,seen,Remarks\nlate,Kh,7s\n") == BatchSummaries{"2: seen=Kh"});
  CHECK(batch_in("seen\nKh 7s, 2d\n\"Kh\"\n") == BatchSummaries{"2: seen=Kh 7s, 2d", "3: seen=Kh"});
  CHECK(batch_in("2,0,0,0,0,0,0,0,0,6\nname,1,1,1,1,1,1,1,1,1,1\n,,\n") ==
        BatchSummaries{"1: 2 0 0 0 0 0 0 0 0 6", "2: <name> 1 1 1 1 1 1 1 1 1 1"});
  CHECK(batch_in("burn,10,9,8,7,6,5,4,3,2,A,seen\n1,6,0,0,0,0,0,0,0,0,2\n,,,,,,,,,,,Kh") ==
        BatchSummaries{"2: 2 0 0 0 0 0 0 0 0 6 burn=1", "3: seen=Kh"});
  CHECK(batch_in("A,2,3,4,5,6,7,8,9,10,noire\n1,1,1,1,1,1,1,1,1,1,9h")
            .at(0)
            .starts_with("2: ! column 21: '9h' may be cards"));
}

TEST_CASE("a batch has titles, dates and totals as any other sheet has") {
  CHECK(batch_in("Positions seen on Friday\n5 March 2024\n\ndate,id,shoe,seen\n2024-03-05,7,a,Kh") ==
        BatchSummaries{"5: seen=Kh"});
  CHECK(batch_in("My shoes\n2,0,0,0,0,0,0,0,0,6") == BatchSummaries{"2: 2 0 0 0 0 0 0 0 0 6"});
  CHECK(batch_in("# 10 9 8 7 6 5 4 3 2 A\n6 0 0 0 0 0 0 0 0 2") == BatchSummaries{"2: 2 0 0 0 0 0 0 0 0 6"});
  CHECK(batch_in("counts\n1,2,3,4,5,6,7,8,9,10") == BatchSummaries{"2: 1 2 3 4 5 6 7 8 9 10"});
  CHECK(batch_in("name,A,2,3,4,5,6,7,8,9,10\nTotal,2,0,0,0,0,0,0,0,0,6") ==
        BatchSummaries{"b, line 2: the row is left out, since its label says that it sums up others"});
}

TEST_CASE("a header that cannot be trusted stops the batch") {
  for (const char* header : {"burn,5\nseen,noir", "seen,noire", "seen,Seen", "A,2,3,4,5,6,7,8,9",
                             "0,1,2,3,4,5,6,7,8,9", "[", R"([{"seen": "K"}])"}) {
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
