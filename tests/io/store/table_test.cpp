#include "io/store/tables/row_block.hpp"
#include "io/store/tables/table_building.hpp"
#include "io/store/tables/table_reading.hpp"
#include "io/store/tables/table_set.hpp"
#include "io/store/tables/table_writer.hpp"
#include "solver/coup_odds.hpp"
#include "solver/urn_odds.hpp"
#include "tests/io/store/scratch_store.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

using testing::ScratchStore;

const TableQuestion kWholeTableQuestion{.burn = 1, .joint = true, .leads = true};

ShoeFamily short_shoe_list() {
  std::vector<TableShoe> members;
  for (int tens = 4; tens < 9; ++tens) {
    members.push_back({{1, 0, 1, 0, 0, 0, 1, 0, 1, tens}, std::to_string(tens) + "\n'); tens"});
  }
  return ShoeFamily::listed(members);
}

std::unique_ptr<TableSet> open_table(const std::string& path) {
  auto tables = std::make_unique<TableSet>();
  tables->add(path);
  return tables;
}

RowOdds packed_row(const CoupOdds& odds) {
  RowOdds row;
  pack_odds(odds, row);
  return row;
}

// Empty if the table lacks the shoe.
std::vector<mpq_class> looked_up(TableSet& table, const TableQuestion& question, const Counts& shoe) {
  if (question.of_coups()) {
    const auto odds = table.find(question.about(shoe));
    return odds ? packed_row(*odds).fractions : std::vector<mpq_class>();
  }
  const auto hit = table.find_hit(question.about(shoe).urn, question.targets);
  return hit ? std::vector{hit->probability} : std::vector<mpq_class>();
}

std::vector<mpq_class> solved_alone(const TableQuestion& question, const Counts& shoe) {
  if (question.of_coups()) return packed_row(solve_coup(question.about(shoe))).fractions;
  return {solve_hit(question.about(shoe).urn, question.targets, {.engine = Engine::recursion}).probability};
}

// All that a reader can get from the table, by a scan and by look-ups.
std::string everything_in_table(const std::string& path) {
  std::string text;
  std::vector<Counts> shoes;
  const TableQuestion question = read_table_header(path).identity.question;
  const TableHeader info = for_each_table_row(path, [&](const LoadedRow& row) {
    text += store_row(question, 0, row.shoe.counts, row.shoe.label, row.odds).content;
    shoes.push_back(row.shoe.counts);
  });
  const auto table = open_table(path);
  for (const Counts& shoe : shoes) {
    for (const mpq_class& fraction : looked_up(*table, question, shoe)) text += fraction.get_str() + ' ';
  }
  return text + info.identity.description() + digest_text(info.digest);
}

TEST_CASE("a table answers only the questions that it holds") {
  const ScratchStore file;
  build_table(file.path(), ShoeFamily::up_to(Family::left_up_to, 9, 1), {.question = {.burn = 1}});
  const auto table = open_table(file.path());
  const Question held{.urn = {{2, 0, 0, 0, 0, 0, 0, 0, 1, 6}, 1}};
  REQUIRE(table->find(held));
  CHECK(table->find(held)->outcomes == solve_coup(held).outcomes);
  const std::vector<void (*)(Question&)> changes{
      [](Question& question) { question.urn.burn = 0; },
      [](Question& question) { question.urn.replacement = true; },
      [](Question& question) { question.urn.counts[1] = 1; },
      [](Question& question) { question.urn.counts = {5, 0, 0, 0, 0, 0, 0, 0, 0, 1}; },
      [](Question& question) { question.noir_total = 10; },
      [](Question& question) { question.joint = true; },
      [](Question& question) { question.leads = true; }};
  for (const auto change : changes) {
    Question other = held;
    change(other);
    CHECK_FALSE(table->find(other));
  }
}

TEST_CASE("a look-up gives just the parts of a row that are asked for") {
  const ShoeFamily family = ShoeFamily::up_to(Family::removed_up_to, 1, 1);
  for (const bool compact : {false, true}) {
    const ScratchStore file;
    build_table(file.path(), family, {.question = kWholeTableQuestion, .compact = compact});
    const auto table = open_table(file.path());
    for (int parts = 0; parts < 4; ++parts) {
      const TableQuestion asked{.burn = 1, .joint = parts % 2 == 1, .leads = parts > 1};
      CHECK(looked_up(*table, asked, family.shoe(parts)) == solved_alone(asked, family.shoe(parts)));
    }
  }
}

TEST_CASE("a cancelled build keeps its rows and resumes to the same digest") {
  const ShoeFamily family = ShoeFamily::up_to(Family::left_up_to, 8, 6);
  const ScratchStore whole;
  const ScratchStore resumed;
  const Progress stop_halfway = [](double share) {
    if (share > 0.5) throw Cancelled();
  };
  CHECK_THROWS_AS(build_table(resumed.path(), family, {.threads = 3}, {.writing = stop_halfway}), Cancelled);
  const TableHeader half = verify_table(resumed.path(), {.sample = 0}).info;
  CHECK(half.rows > family.size() / 2);
  CHECK_FALSE(half.complete());
  CHECK(digest_text(build_table(resumed.path(), family).digest) ==
        digest_text(build_table(whole.path(), family, {.threads = 1}).digest));
}

TEST_CASE("a table is replaced only by a complete one, and may be read until then") {
  const ScratchStore file;
  const Digest old = build_table(file.path(), short_shoe_list()).digest;
  const ShoeFamily family = ShoeFamily::up_to(Family::left_up_to, 5, 6);
  const Progress stop_halfway = [&](double share) {
    if (share > 0.5 && read_table_header(file.path()).digest == old) throw Cancelled();
  };
  CHECK_THROWS_AS(build_table(file.path(), family, {}, {.force = true, .writing = stop_halfway}), Cancelled);
  CHECK(digest_text(verify_table(file.path()).info.digest) == digest_text(old));
  TablePlan plan;
  build_table(file.path(), family, {},
              {.force = true, .announce = [&](const TablePlan& told) { plan = told; }});
  CHECK(plan.rows_found > family.size() / 2);
  CHECK(access(plan.draft_path.c_str(), F_OK) != 0);
  CHECK(verify_table(file.path()).info.rows == family.size());
}

TEST_CASE("a dash names no table") { CHECK_THROWS_AS(build_table("-", short_shoe_list()), InputError); }

// A damaged table may refuse a shoe, or lack it.
bool look_up_is_wrong(const std::string& path, const TableQuestion& question, const Counts& shoe,
                      const std::vector<mpq_class>& right) {
  try {
    const std::vector<mpq_class> found = looked_up(*open_table(path), question, shoe);
    return !found.empty() && found != right;
  } catch (const FileError&) {
    return false;
  }
}

TEST_CASE("a flipped bit never gives a wrong answer, and a table that still verifies reads as it did") {
  ShoeFamily family = short_shoe_list();
  TableBuildOptions build{.question = kWholeTableQuestion};
  SUBCASE("plain") {}
  SUBCASE("compact") {
    family = ShoeFamily::up_to(Family::removed_up_to, 1, 1);
    build = {.question = {.targets = {9, 7}}, .compact = true};
  }
  const ScratchStore file;
  build_table(file.path(), family, build);
  const std::string sound = file.bytes();
  const std::string content = everything_in_table(file.path());
  const std::vector<mpq_class> right = solved_alone(build.question, family.shoe(3));
  int caught = 0;
  for (std::size_t at = 0; at < sound.size(); at += sound[at] == 0 && at % 4096 > 108 ? 23 : 1) {
    CAPTURE(at);
    file.replace(testing::with_bit_flipped(sound, at));
    REQUIRE_FALSE(look_up_is_wrong(file.path(), build.question, family.shoe(3), right));
    try {
      verify_table(file.path(), {.sample = 0});
    } catch (const FileError&) {
      ++caught;
      continue;
    }
    REQUIRE(everything_in_table(file.path()) == content);
  }
  CHECK(caught > 500);
  for (std::size_t size = 0; size < sound.size(); size += 211) {
    file.replace(sound.substr(0, size));
    CHECK_THROWS_AS(verify_table(file.path(), {.sample = 0}), FileError);
  }
}

TEST_CASE("look-ups without a lock stay right while another table is written over the file") {
  TableBuildOptions build{.question = {.targets = {9, 7}}};
  SUBCASE("plain") {}
  SUBCASE("compact") { build.compact = true; }
  const ShoeFamily family = ShoeFamily::up_to(Family::removed_up_to, 4, 1);
  const ScratchStore file;
  const ScratchStore other;
  build_table(file.path(), family, build);
  build_table(other.path(), family, {.question = {.targets = {9, 8}}, .compact = build.compact});
  const std::string sound = file.bytes();
  const std::string foreign = other.bytes();
  constexpr std::size_t kPage = 4096;
  const auto write_page = [&file](const std::string& bytes, std::size_t at) {
    std::fstream(file.path(), std::ios::in | std::ios::out | std::ios::binary)
            .seekp(static_cast<std::streamoff>(at))
        << bytes.substr(at, kPage);
  };
  std::vector<std::vector<mpq_class>> right;
  right.reserve(family.size());
  for (std::int64_t rank = 0; rank < family.size(); ++rank)
    right.push_back(solved_alone(build.question, family.shoe(rank)));
  int unanswered = 0;
  for (std::size_t at = 0; at < std::min(sound.size(), foreign.size()); at += kPage) {
    const auto table = open_table(file.path());
    REQUIRE(looked_up(*table, build.question, family.shoe(0)) == right[0]);
    write_page(foreign, at);
    for (std::int64_t rank = 0; rank < family.size(); ++rank) {
      std::vector<mpq_class> found;
      try {
        found = looked_up(*table, build.question, family.shoe(rank));
      } catch (const FileError&) {
        found.clear();
      }
      REQUIRE((found.empty() || found == right[rank]));
      unanswered += found.empty() ? 1 : 0;
    }
    // As when a write is undone.
    write_page(sound, at);
    for (std::int64_t rank = 0; rank < family.size(); ++rank)
      REQUIRE(looked_up(*table, build.question, family.shoe(rank)) == right[rank]);
  }
  CHECK(unanswered > 0);
}

TEST_CASE("the sample catches a wrong row whose checksums are right") {
  const ShoeFamily family = short_shoe_list();
  const std::vector<void (*)(CoupOdds&)> faults{[](CoupOdds& odds) { odds.outcomes[Outcome::tie] += 1; },
                                                [](CoupOdds& odds) { (*odds.joint)[2][5] += 1; },
                                                [](CoupOdds& odds) { (*odds.leads)[9] += 1; }};
  for (const auto spoil : faults) {
    const ScratchStore file;
    TableWriter writer(file.path(), TableIdentity::of(family, kWholeTableQuestion, {}));
    writer.begin();
    for (std::int64_t rank = 0; rank < family.size(); ++rank) {
      CoupOdds odds = solve_coup(kWholeTableQuestion.about(family.shoe(rank)));
      if (rank == 3) spoil(odds);
      writer.add(store_row(kWholeTableQuestion, rank, family.shoe(rank), "", packed_row(odds)));
    }
    writer.commit();
    CHECK(verify_table(file.path(), {.sample = 0}).info.complete());
    CHECK_THROWS_AS(verify_table(file.path()), DamagedFile);
  }
}

TEST_CASE("the sample catches a wrong chance of targets") {
  const TableQuestion question{.targets = {10, 11}};
  const Counts shoe{1, 0, 1, 0, 0, 0, 1, 0, 1, 4};
  for (const int error : {0, 1}) {
    const ScratchStore file;
    TableWriter writer(file.path(), TableIdentity::of(ShoeFamily::listed({{shoe}}), question));
    writer.begin();
    writer.add(store_row(question, 0, shoe, "",
                         {{solved_alone(question, shoe)[0] + mpq_class(error) / 1000}, Engine::polynomial}));
    writer.commit();
    if (error == 0) CHECK(verify_table(file.path()).sampled_in_full == 1);
    if (error == 1) CHECK_THROWS_AS(verify_table(file.path()), DamagedFile);
  }
}

TEST_CASE("a compact shard has the plain one's digest, and its look-ups equal fresh solves") {
  const ShoeFamily family = ShoeFamily::up_to(Family::removed_up_to, 2, 1);
  const Shard shard{2, 7};
  for (const TableQuestion& question :
       {TableQuestion{.burn = 41}, TableQuestion{.burn = 42, .joint = true, .leads = true},
        TableQuestion{.targets = {12, 0, 5}}}) {
    const ScratchStore plain;
    const ScratchStore compact;
    CHECK(digest_text(
              build_table(compact.path(), family, {.question = question, .shard = shard, .compact = true})
                  .digest) ==
          digest_text(build_table(plain.path(), family, {.question = question, .shard = shard}).digest));
    CHECK(verify_table(compact.path(), {.sample = 0}).info.identity.compact);
    const auto table = open_table(compact.path());
    for (std::int64_t rank = 0; rank < family.size(); ++rank) {
      const Counts shoe = family.shoe(rank);
      CHECK(looked_up(*table, question, shoe) ==
            (rank % 7 == 2 ? solved_alone(question, shoe) : std::vector<mpq_class>()));
    }
  }
}

TEST_CASE("a block gives back fractions of any size and sign, and refuses bytes that are cut short") {
  const TableQuestion question{.leads = true};
  gmp_randclass random(gmp_randinit_default);
  std::vector<RowOdds> rows(9);
  for (unsigned bits = 1; RowOdds & row : rows) {
    bits *= 2;
    row.engine = bits % 3 == 1 ? Engine::recursion : Engine::polynomial;
    for (std::size_t i = 0; i < question.fractions(); ++i)
      row.fractions.push_back(
          ratio(random.get_z_bits(bits) - random.get_z_bits(bits), random.get_z_bits(bits) + 1));
    CHECK_FALSE(fits_a_block(question, row));
    row.fractions[0] = row.fractions[1] = (1 - row.fractions[2] - row.fractions[3] - row.fractions[4]) / 2;
    CHECK(fits_a_block(question, row));
  }
  const std::string bytes = pack_block(question, rows);
  const RowBlock block = RowBlock::of(question, bytes).value();
  REQUIRE(block.rows() == 9);
  RowOdds row;
  for (int index = 0; index < 9; ++index) {
    REQUIRE(block.unpack(index, row));
    CHECK(row.fractions == rows[index].fractions);
    CHECK(row.engine == rows[index].engine);
  }
  for (std::size_t size = 0; size < bytes.size(); size += 97)
    CHECK_FALSE(RowBlock::of(question, bytes.substr(0, size)));
}

TEST_CASE("a table of targets answers for the same rows in any order, and for nothing else") {
  const ScratchStore file;
  build_table(file.path(), ShoeFamily::up_to(Family::left_up_to, 4, 1), {.question = {.targets = {3, 2}}});
  const auto table = open_table(file.path());
  const Urn urn{{2, 1, 1}};
  CHECK(table->find_hit(urn, {2, 0, 3}).value().probability == solve_hit(urn, {3, 2}).probability);
  CHECK(table->find_hit({{2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0}}, {3, 2}));
  CHECK_FALSE(table->find_hit({{2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1}}, {3, 2}));
  CHECK_FALSE(table->find_hit(urn, {3, 3}));
  CHECK_FALSE(table->find_hit(urn, {3}));
  CHECK_FALSE(table->find_hit({urn.counts, 1}, {3, 2}));
  CHECK_FALSE(table->find_hit({urn.counts, 0, true}, {3, 2}));
  CHECK_FALSE(table->find(Question{}.about({2, 1, 1})));
}

TEST_CASE("the default sample of large shoes checks their refait") {
  const Counts shoe{3, 0, 0, 0, 2, 0, 0, 0, 0, 30};
  const ShoeFamily family = ShoeFamily::listed({{shoe}});
  const ScratchStore file;
  build_table(file.path(), family, {.engine = Engine::polynomial});
  CHECK(verify_table(file.path()).sampled == 1);
  CHECK(verify_table(file.path()).sampled_in_full == 0);
  CHECK(verify_table(file.path(), {.sample = 1}).sampled_in_full == 1);

  const ScratchStore wrong;
  TableWriter writer(wrong.path(), TableIdentity::of(family, {}, {}));
  writer.begin();
  writer.add(store_row({}, 0, shoe, "", packed_row({.stats = {Engine::polynomial}})));
  writer.commit();
  CHECK_THROWS_AS(verify_table(wrong.path()), DamagedFile);
}

}  // namespace
}  // namespace refait
