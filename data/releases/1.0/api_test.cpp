// A program written against release 1.0. It uses every name in that header, and changes only by
// the upgrade steps of the changelog.
#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <refait/refait.hpp>
#include <type_traits>
#include <utility>

namespace {

using refait::Counts, refait::Engine, refait::Family, refait::Language, refait::Position, refait::Solver,
    refait::Source;

constexpr Counts kSixTens{2, 0, 0, 0, 0, 0, 0, 0, 0, 6};
constexpr std::uint64_t kFourGiB = std::uint64_t{4} << 30;

// A copy of the files that the release stored.
class Files {
 public:
  Files() : folder_((std::filesystem::temp_directory_path() / "refait-release-XXXXXX").string()) {
    REQUIRE(mkdtemp(folder_.data()));
    std::filesystem::copy(REFAIT_SOURCE_DIR "/data/releases/1.0/files", folder_);
  }
  ~Files() { std::filesystem::remove_all(folder_); }
  std::string operator/(const char* name) const { return folder_ + "/" + name; }

 private:
  std::string folder_;
};

// A member's value, if its type is still T.
template <class T, class Member>
T as(const Member& member) {
  static_assert(std::is_same_v<T, Member>);
  return member;
}

bool is(const mpq_class& number, const char* text) { return number.get_str() == text; }

static_assert(std::is_same_v<Counts, std::array<std::int64_t, 10>>);
static_assert(std::is_same_v<refait::Joint, std::array<std::array<mpq_class, 10>, 10>>);
static_assert(std::is_same_v<refait::v1::Solver, Solver>);
static_assert(std::is_copy_constructible_v<Position> && std::is_copy_assignable_v<Position>);
static_assert(std::is_nothrow_move_constructible_v<Solver> && std::is_nothrow_move_assignable_v<Solver>);
static_assert(static_cast<int>(Language::english) == 0 && static_cast<int>(Language::french) == 1 &&
              static_cast<int>(Language::italian) == 2);
static_assert(static_cast<int>(Engine::automatic) == 0 && static_cast<int>(Engine::recursion) == 1 &&
              static_cast<int>(Engine::polynomial) == 2);
static_assert(static_cast<int>(Source::solved) == 0 && static_cast<int>(Source::cache) == 1 &&
              static_cast<int>(Source::table) == 2);
static_assert(static_cast<int>(Family::removed_up_to) == 0 && static_cast<int>(Family::left_up_to) == 1 &&
              static_cast<int>(Family::listed) == 2);

TEST_CASE("the members of options keep their types and order") {
  const refait::Urn urn{{1, 2}, 3, true};
  CHECK(as<std::vector<std::int64_t>>(urn.counts) == std::vector<std::int64_t>{1, 2});
  CHECK(as<std::int64_t>(urn.burn) == 3);
  CHECK(as<bool>(urn.replacement));

  // Neighbours of one type differ in value, so that a swap shows.
  const refait::OddsOptions odds{true, false, {mpq_class(1, 50), false, true}};
  CHECK(as<bool>(odds.joint));
  CHECK(is(as<mpq_class>(odds.rules.premium), "1/50"));
  CHECK_FALSE(as<bool>(odds.rules.premium_returned_on_tie));
  CHECK(as<bool>(odds.rules.premium_returned_on_refait));

  const std::stop_source source;
  const refait::Control control{source.get_token(), [](double) {}};
  CHECK(as<std::stop_token>(control.stop).stop_possible());
  CHECK(static_cast<bool>(as<std::function<void(double)>>(control.progress)));

  const refait::SolverOptions solver{Engine::polynomial, 5, "c", "t", [](std::string_view) {}};
  CHECK(as<Engine>(solver.engine) == Engine::polynomial);
  CHECK(as<std::uint64_t>(solver.max_memory) == 5);
  CHECK(as<std::string>(solver.cache) == "c");
  CHECK(as<std::string>(solver.table) == "t");
  CHECK(static_cast<bool>(as<std::function<void(std::string_view)>>(solver.warning)));

  const refait::TableOptions table{Family::listed, 2, 3, {{kSixTens, "a"}}, 4, true, false, 5, 6, 7, 8, true};
  CHECK(as<Family>(table.family) == Family::listed);
  CHECK(as<std::int64_t>(table.cards) == 2);
  CHECK(as<std::int64_t>(table.packs) == 3);
  CHECK(as<Counts>(as<std::vector<refait::TableShoe>>(table.shoes).at(0).counts) == kSixTens);
  CHECK(as<std::string>(table.shoes.at(0).label) == "a");
  CHECK(as<std::int64_t>(table.burn) == 4);
  CHECK(as<bool>(table.joint));
  CHECK_FALSE(as<bool>(table.couleur));
  CHECK(as<std::int64_t>(table.shard) == 5);
  CHECK(as<std::int64_t>(table.shards) == 6);
  CHECK(as<int>(table.threads) == 7);
  CHECK(as<std::uint64_t>(table.max_memory) == 8);
  CHECK(as<bool>(table.force));
}

TEST_CASE("the members of results keep their types and order") {
  const refait::Outcomes outcome{1, 2, 3, 4, 5};
  const refait::Odds odds{outcome, refait::Bets{refait::Bet{6, 7}, {8, 0}, {9, 0}, {10, 0}}, refait::Joint{}};
  CHECK(as<mpq_class>(as<refait::Outcomes>(odds.outcome).noir) == 1);
  CHECK(as<mpq_class>(outcome.rouge) == 2);
  CHECK(as<mpq_class>(outcome.tie) == 3);
  CHECK(as<mpq_class>(outcome.refait) == 4);
  CHECK(as<mpq_class>(outcome.void_coup) == 5);
  CHECK(as<mpq_class>(as<refait::Bets>(odds.bets).noir.ev) == 6);
  CHECK(as<mpq_class>(as<refait::Bet>(odds.bets.noir).insured_ev) == 7);
  CHECK(as<refait::Bet>(odds.bets.rouge).ev == 8);
  CHECK(as<refait::Bet>(odds.bets.couleur).ev == 9);
  CHECK(as<refait::Bet>(odds.bets.inverse).ev == 10);
  CHECK(as<std::optional<refait::Joint>>(odds.joint).has_value());

  const refait::Stats stats{Engine::recursion, Source::table, 3, 0.5};
  CHECK(as<Engine>(stats.engine) == Engine::recursion);
  CHECK(as<Source>(stats.source) == Source::table);
  CHECK(as<std::int64_t>(stats.states_solved) == 3);
  CHECK(as<double>(stats.seconds) == 0.5);

  const refait::CacheInfo cache{1, 2};
  CHECK(as<std::int64_t>(cache.states) == 1);
  CHECK(as<std::uint64_t>(cache.bytes) == 2);

  const refait::TableInfo info{2, true, "d"};
  CHECK(as<std::int64_t>(info.rows) == 2);
  CHECK(as<bool>(info.complete));
  CHECK(as<std::string>(info.digest) == "d");

  const refait::TableRow row{{kSixTens, "a"}, outcome, std::nullopt, std::array<mpq_class, 10>{11}};
  CHECK(as<refait::TableShoe>(row.shoe).label == "a");
  CHECK(as<refait::Outcomes>(row.outcome).tie == 3);
  CHECK_FALSE(as<std::optional<refait::Joint>>(row.joint).has_value());
  CHECK(as<std::optional<std::array<mpq_class, 10>>>(row.leads).value()[0] == 11);
}

TEST_CASE("members keep their defaults") {
  const refait::Urn urn;
  CHECK((urn.counts.empty() && urn.burn == 0 && !urn.replacement));
  const refait::OddsOptions odds;
  CHECK((!odds.joint && is(odds.rules.premium, "1/100")));
  CHECK((odds.rules.premium_returned_on_tie && odds.rules.premium_returned_on_refait));
  const refait::Control control;
  CHECK((!control.stop.stop_possible() && !control.progress));
  const refait::SolverOptions solver;
  CHECK((solver.engine == Engine::automatic && solver.max_memory == kFourGiB));
  CHECK((solver.cache.empty() && solver.table.empty() && !solver.warning));
  const refait::TableShoe shoe;
  CHECK((shoe.counts == Counts{} && shoe.label.empty()));
  const refait::TableOptions table;
  CHECK((table.family == Family::left_up_to && table.cards == 0 && table.packs == 6 && table.shoes.empty()));
  CHECK((table.burn == 0 && !table.joint && !table.couleur && table.shard == 0 && table.shards == 1));
  CHECK((table.threads == 0 && table.max_memory == kFourGiB && !table.force));
  const refait::Stats stats;
  CHECK((stats.engine == Engine::automatic && stats.source == Source::solved));
  CHECK((stats.states_solved == 0 && stats.seconds == 0));
  const refait::CacheInfo cache;
  CHECK((cache.states == 0 && cache.bytes == 0));
  const refait::TableInfo info;
  CHECK((info.rows == 0 && !info.complete && info.digest.empty()));
}

TEST_CASE("the version") { CHECK(as<std::string_view>(refait::version()).find('.') != std::string::npos); }

TEST_CASE("positions") {
  CHECK(as<std::optional<Counts>>(Position::of_packs().counts()) ==
        Counts{24, 24, 24, 24, 24, 24, 24, 24, 24, 96});
  CHECK_FALSE(Position::of_endless_packs().counts().has_value());
  CHECK(Position::of_counts(kSixTens).counts() == kSixTens);
  CHECK(Position::of_cards("Ks*6 Ah*2").counts() == kSixTens);
  CHECK(Position::of_cards("FQ*6 AP*2", Language::italian).counts() == kSixTens);

  Position position = Position::of_packs(1);
  position.see("2s").see("VT", Language::french).deal("Kh Qs 9d").deal("4K 7T", Language::french);
  CHECK(as<int>(position.noir_total()) == 33);
  CHECK(as<int>(position.rouge_total()) == 7);
  CHECK(&position.clear_rows().burn(2) == &position);
  CHECK(position.noir_total() == 0);
  CHECK(position.counts() == Counts{4, 3, 4, 3, 4, 4, 3, 4, 3, 13});
}

TEST_CASE("odds") {
  const Position position = Position::of_cards("Tr*8 Ab*2", Language::english);
  for (const Engine engine : {Engine::recursion, Engine::polynomial}) {
    Solver solver({.engine = engine});
    const refait::Odds odds = solver.odds(position);
    CHECK(is(odds.outcome.noir, "14/45"));
    CHECK(is(odds.outcome.rouge, "14/45"));
    CHECK(is(odds.outcome.tie, "1/45"));
    CHECK(is(odds.outcome.refait, "16/45"));
    CHECK(is(odds.outcome.void_coup, "0"));
    CHECK(is(odds.bets.noir.ev, "-8/45"));
    CHECK(is(odds.bets.rouge.insured_ev, "-7/1125"));
    CHECK(is(odds.bets.couleur.ev, "2/45"));
    CHECK(is(odds.bets.inverse.ev, "-2/5"));
    CHECK_FALSE(odds.joint.has_value());
    CHECK(std::as_const(solver).stats().engine == engine);
    CHECK(solver.stats().source == Source::solved);
  }
  Solver first;
  Solver solver(std::move(first));
  first = std::move(solver);
  const refait::Odds odds =
      first.odds(position, {true, false, {mpq_class(1, 10), false, false}}, refait::Control{});
  CHECK(is(odds.joint.value()[0][0], "16/45"));
  CHECK(is(odds.bets.noir.insured_ev, "-1/10"));
  CHECK(is(first.odds(Position::of_counts(kSixTens).burn(1)).outcome.void_coup, "1"));
}

TEST_CASE("urns") {
  Solver solver;
  CHECK(is(as<mpq_class>(solver.hit({{9, 9, 2, 2}}, {7, 2})), "141/476"));
  CHECK(is(solver.hit({{1, 1}, 0, true}, {2}, {}), "3/4"));
  CHECK(is(solver.hit({{1, 2}, 2}, {3}), "0"));
  const std::map<std::vector<int>, mpq_class> law{{{3, 2}, mpq_class(2, 3)}, {{4, 1}, mpq_class(1, 3)}};
  CHECK(solver.totals({{1, 2}}, {3, 1}) == law);
  CHECK(solver.totals({{1, 2}}, {3, 1}, {}) == law);
  const std::vector<mpq_class> terms = solver.series({{9, 9, 2, 2}}, {3}, 2);
  REQUIRE(terms.size() == 2);
  CHECK(is(terms[0], "121003/234256"));
  CHECK(is(terms[1], "-13961/644204"));
  CHECK(solver.series({{9, 9, 2, 2}}, {3}, 2, {}) == terms);
}

TEST_CASE("the cache") {
  const Files files;
  const std::string path = files / "cache-v1.sqlite";
  CHECK(refait::cache_info(path).bytes == std::filesystem::file_size(path));
  CHECK(refait::cache_verify(path).states == 12);
  {
    Solver solver({.cache = path});
    CHECK(solver.odds(Position::of_packs()).outcome.refait.get_d() == doctest::Approx(0.02189137));
    CHECK(solver.stats().source == Source::cache);
  }
  refait::cache_clear(path);
  CHECK(refait::cache_info(path).states == 0);
  CHECK(refait::cache_info(files / "missing").states == 0);

  int warnings = 0;
  CHECK(Solver({.cache = files / "plain.log", .warning = [&](std::string_view) { ++warnings; }})
            .hit({{3}}, {2}) == 1);
  CHECK(warnings > 0);
  REQUIRE(setenv("XDG_CACHE_HOME", "/somewhere", 1) == 0);
  CHECK(as<std::string>(refait::default_cache()) == "/somewhere/refait/states.sqlite");
}

TEST_CASE("tables") {
  const Files files;
  const std::string list = files / "table-list-v1.sqlite";
  const std::string digest = "77e5fe4c464f7d050a5d95958e208d4d";
  CHECK(refait::table_info(list).digest == digest);
  CHECK(refait::table_verify(files / "table-v1.sqlite").rows == 185);
  CHECK(refait::table_verify(files / "table-v1.sqlite", {}).complete);
  CHECK_FALSE(refait::table_info(files / "unfinished.table").complete);

  refait::TableOptions options{.family = Family::listed, .joint = true, .couleur = true, .shards = 2};
  refait::table_read(list, [&](const refait::TableRow& row) {
    options.shoes.push_back(row.shoe);
    CHECK(row.joint.value()[0][0] == row.outcome.refait);
    CHECK(row.leads.has_value());
  });
  REQUIRE(options.shoes.size() == 2);
  CHECK(options.shoes[0].counts == kSixTens);
  CHECK(options.shoes[1].label == "été");
  CHECK(refait::table_build(files / "0", options).rows == 1);
  options.shard = 1;
  CHECK(refait::table_build(files / "1", options, {}).rows == 1);
  CHECK(refait::table_merge(files / "whole", {files / "0", files / "1"}).digest == digest);
  CHECK(refait::table_merge(files / "stored", {files / "shard-0.table", files / "shard-1.table"}, {}).rows ==
        11);
  CHECK(refait::table_build(files / "0", {.family = Family::removed_up_to, .force = true}).rows == 1);
  CHECK(refait::table_build(files / "left", {Family::left_up_to, 2}).rows == 66);

  Solver solver({.table = list});
  CHECK(is(solver.odds(Position::of_counts(kSixTens)).outcome.refait, "4/7"));
  CHECK(solver.stats().source == Source::table);
}

template <class Thrown>
void check_error(const Thrown& error, const char* message) {
  const std::runtime_error& base = static_cast<const refait::Error&>(error);
  CHECK(std::string(base.what()) == message);
}

TEST_CASE("errors") {
  check_error(refait::Error("a"), "a");
  check_error(refait::InputError("b"), "b");
  check_error(refait::LimitError(std::string("c")), "c");
  check_error(refait::FileError("d"), "d");
  check_error(refait::Cancelled(), "cancelled");

  const Files files;
  CHECK_THROWS_AS(Position::of_cards("Kx"), refait::InputError);
  CHECK_THROWS_AS(Position::of_packs(1'000'001), refait::LimitError);
  CHECK_THROWS_AS(Solver({Engine::recursion, 1 << 20}).odds(Position::of_packs()), refait::LimitError);
  CHECK_THROWS_AS(refait::table_info(files / "plain.log"), refait::FileError);
  CHECK_THROWS_AS(refait::cache_verify(files / "plain.log"), refait::FileError);
  std::stop_source source;
  const refait::Control control{source.get_token(), [&source](double) { source.request_stop(); }};
  CHECK_THROWS_AS(Solver({Engine::recursion}).odds(Position::of_packs(), {}, control), refait::Cancelled);
}

}  // namespace
