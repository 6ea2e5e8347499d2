#include "io/notation/rules_file.hpp"

#include "io/notation/count_text.hpp"
#include "tests/io/notation/refusals.hpp"

namespace refait {
namespace {

using testing::check_refusal_says;

House house_in(const std::string& text) {
  HouseSettings settings;
  read_rules_file(TextSource::of_bytes("h.toml", text)).fill_in(settings);
  return {settings.house.packs, settings.house.burn, settings.rules()};
}

std::optional<Tags> tags_in(const std::string& text) { return read_tags({text}); }
std::vector<PointCount::Step> ramp_in(const std::string& text) { return read_ramp({text}); }

TEST_CASE("a rules file gives every key, with its decimals exact") {
  const House house = house_in(
      "\xEF\xBB\xBFpacks = 8\r\nburn = 5 # é\r\npremium = 0.011_000_000_000_000_000_001\r\n"
      "premium_returned = 'tie'\r\nany-tie-pays = \"15/2\"\nany-tie-from = 32\n\"named-tie-pays\" = "
      "+3.9e1\nprisons = \"stays\"");
  CHECK((house.packs == 8 && house.burn == 5 && !house.rules.prisons));
  CHECK(house.rules.premium.get_str() == "11000000000000000001/1000000000000000000000");
  CHECK((house.rules.premium_returned_on_tie && !house.rules.premium_returned_on_refait));
  CHECK((house.rules.any_tie_pays == mpq_class(15, 2) && house.rules.any_tie_from == 32 &&
         house.rules.named_tie_pays == 39));
  CHECK_FALSE(house_in("packs\u00A0=\u202Finf").packs);
  CHECK_FALSE(house_in("packs = '∞'").packs);
  CHECK_FALSE(house_in("any-tie-from = 32\nany-tie-pays = 'None'").rules.any_tie_pays);
  check_refusal_says([] { house_in("side-bets.\"a\\u202e\" = { pays = 1 }"); }, {"visible"});
  CHECK((house_in("# nothing").packs == 6 && house_in("").rules.prisons == 2));
}

TEST_CASE("the first clause that fits says what a side bet pays") {
  const Rules rules = house_in(
                          "[[side-bets.z]]\nnoir = 31\nmargin = [0, 2]\npays = "
                          "-0.5\n[[side-bets.z]]\noutcome = 'noir'\npays = 2\n"
                          "[side-bets]\n\"à_b\" = { rouge = 40, pays = 0.1 }")
                          .rules;
  REQUIRE(rules.side_bets.size() == 2);
  const ByTotals<mpq_class>& gains = rules.side_bets[0].gains;
  CHECK((gains[0][0] == mpq_class(-1, 2) && gains[0][2] == gains[0][0] && gains[0][1] == 2 &&
         gains[3][9] == 2));
  CHECK((gains[2][0] == -1 && gains[1][1] == -1));
  CHECK(rules.side_bets[1].name == "à_b");
  CHECK((rules.side_bets[1].gains[4][9] == mpq_class(1, 10) && rules.side_bets[1].gains[9][4] == -1));
}

TEST_CASE("bad rules are refused with the file, the line and the key") {
  for (const auto& [line, key, cause] : std::initializer_list<std::array<const char*, 3>>{
           {"pack = 6", "pack", "no such key"},
           {"[house]", "house", "no such key"},
           {"packs = 0", "packs", "at least 1"},
           {"packs = 2000000", "packs", "1000000"},
           {"packs = 6.5", "packs", "6.5"},
           {"packs = é", "packs", "not valid TOML"},
           {"premium = «1%»", "premium", "straight quotes"},
           {"packs = true", "packs", "true"},
           {"packs = [6]", "packs", "whole number"},
           {"premium = 1%", "premium", "quotes"},
           {"premium = 2", "premium", "whole stake"},
           {R"(premium = "\u001b[2J")", "premium", "'\uFFFD[2J'"},
           {R"(packs = "5\u001b")", "packs", "\uFFFD"},
           {"premium = nan", "premium", "not a number"},
           {"premium-returned = 'never'", "premium-returned", "both, tie"},
           {"any-tie-pays = -8", "any-tie-pays", "less than 0"},
           {"any-tie-pays = '8:1'", "any-tie-pays", "write 8"},
           {"any-tie-from = 32", "any-tie-from", "any-tie-pays too"},
           {"named_tie_pays = 1e9", "named_tie_pays", "at most 10000"},
           {"prisons = 'none'", "prisons", "stays"},
           {"prisons = 101", "prisons", "100"},
           {"burn = 1", "burn", "once"},
           {"side-bets = 3", "side-bets", "needs a name"},
           {"side-bets.a = 3", "side-bets.a", "is a table"},
           {"side-bets.noir = { pays = 1 }", "side-bets.noir", "built in"},
           {"side-bets.'a ' = { pays = 1 }", "side-bets.a ", "blank"},
           {"side-bets.a = { noir = 31 }", "side-bets.a", "add a key pays"},
           {"side-bets.a = { pays = -2 }", "side-bets.a.pays", "more than its stake"},
           {"side-bets.a = { pays = 1, noir = 30 }", "side-bets.a.noir", "31"},
           {"side-bets.a = { pays = 1, packs = 6 }", "side-bets.a.packs", "above the first side bet"},
           {"side-bets.a = { pays = 1, outcome = 'void' }", "side-bets.a.outcome", "not one of"},
           {"side-bets.a = { pays = 1, noir = 32, outcome = 'refait' }", "side-bets.a", "never applies"},
           {"side-bets.a = [{ pays = 1 }, { pays = 2 }]", "side-bets.a", "never applies"},
       }) {
    CAPTURE(line);
    const std::string text = std::string("burn = 5\n\n") + line + "\n";
    check_refusal_says([&] { house_in(text); }, {std::string("h.toml, line 3, key '") + key + "'", cause});
  }
  check_refusal_says([] { house_in("any-tie-pays = 8\nany_tie_pays = 9"); }, {"line 2", "twice"});
  check_refusal_says([] { house_in(std::string(kMaxRulesCharacters, '#')); }, {"line 1", "at most"});
}

TEST_CASE("tags and ramps are read as people write them") {
  const Tags tags = tags_in("-1,-1/2,0,0,0,0,0,0,+0.5,1,").value();
  CHECK_FALSE(tags_in("Removal"));
  CHECK((tags.black == tags.red && tags.red[1] == mpq_class(-1, 2)));
  for (const char* same :
       {"−1 -0.5  0 0 0 0 0 0 1/2 1", "-1; -0,5; 0;0;0;0;0;0; 0,5; 1", "A=-1, 2=-0.5, 9=0.5, Tb=1, 10r=1"})
    CHECK((tags_in(same)->black == tags.black && tags_in(same)->red == tags.red));
  const Tags coloured = tags_in("1,0,0,0,0,0,0,0,0,2, 3,0,0,0,0,0,0,0,0,4").value();
  CHECK((coloured.black[0] == 1 && coloured.black[9] == 2 && coloured.red[0] == 3 && coloured.red[9] == 4));
  check_refusal_says([] { tags_in("0,5 0,5 0,5 0,5 0,5 0,5 0,5 0,5 0,5 0,5"); }, {"item 2", "semicolons"});
  check_refusal_says([] { tags_in("1,2,3"); }, {"ten tags", "list of 3"});
  check_refusal_says([] { tags_in("K=1"); }, {"court cards"});
  check_refusal_says([] { tags_in("7=1,7r=2"); }, {"item 2", "already"});

  const auto ramp = ramp_in("any:1, -2:2, 4.5:10");
  REQUIRE(ramp.size() == 3);
  CHECK((!ramp[0].from && ramp[0].stake == 1 && ramp[1].from == -2 && ramp[2].from == mpq_class(9, 2) &&
         ramp[2].stake == 10));
  check_refusal_says([] { ramp_in("2,5:10"); }, {"item 1", "semicolon"});
  CHECK(ramp_in("2,5:10;").at(0).from == mpq_class(5, 2));
}

}  // namespace
}  // namespace refait
