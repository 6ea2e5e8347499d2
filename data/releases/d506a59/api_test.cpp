// A program written against release d506a59. It uses every name in that header that the program of
// release 1.0 does not, and changes only by the upgrade steps of the changelog.
#include <doctest/doctest.h>

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <refait/refait.hpp>
#include <sstream>
#include <type_traits>
#include <utility>

namespace {

using refait::Approximate, refait::ApproximateAnalysis, refait::Audit, refait::BetKind, refait::ByBet,
    refait::ByOutcome, refait::Counts, refait::CoupRecord, refait::Estimate, refait::Language,
    refait::Outcome, refait::Position, refait::PrisonAdvice, refait::PrisonChoice, refait::Rules,
    refait::SideBetId, refait::SideBetOdds, refait::Simulation, refait::Solver, refait::Source, refait::Tally,
    refait::Tracker;
using Fractions = std::map<int, mpq_class>;
using std::int64_t, std::optional, std::string, std::vector;

constexpr Counts kSixTens{2, 0, 0, 0, 0, 0, 0, 0, 0, 6};
constexpr const char* kCoup = "Kh 9s 7d 8c / Qs Jh 5c 6d";

Position ten_cards() { return Position::of_cards("Tr*8 Ab*2"); }

// A copy of the files that the release stored.
class Files {
 public:
  Files() : folder_((std::filesystem::temp_directory_path() / "refait-release-XXXXXX").string()) {
    REQUIRE(mkdtemp(folder_.data()));
    std::filesystem::copy(REFAIT_SOURCE_DIR "/data/releases/d506a59/files", folder_,
                          std::filesystem::copy_options::recursive);
  }
  ~Files() { std::filesystem::remove_all(folder_); }
  string operator/(const char* name) const { return folder_ + "/" + name; }

 private:
  string folder_;
};

// A member's value, if its type is still T.
template <class T, class Member>
T as(const Member& member) {
  static_assert(std::is_same_v<T, Member>);
  return member;
}

string text(const mpq_class& number) { return number.get_str(); }

doctest::Approx near(double number) { return doctest::Approx(number).epsilon(1e-7); }

bool holds(const Approximate& number, const mpq_class& exact) {
  return abs(mpq_class(number.value) - exact) <= mpq_class(number.error_bound) && number.error_bound < 1e-9;
}

// Gives the positions all at once.
refait::NextPositions giving(vector<Position> positions) {
  return [left = std::move(positions)]() mutable { return std::exchange(left, {}); };
}

template <class Enum>
constexpr bool numbered_from_zero(std::initializer_list<Enum> names) {
  int number = 0;
  for (const Enum name : names) {
    if (static_cast<int>(name) != number++) return false;
  }
  return true;
}

static_assert(numbered_from_zero({Outcome::noir, Outcome::rouge, Outcome::tie, Outcome::refait,
                                  Outcome::void_coup}));
static_assert(numbered_from_zero({BetKind::noir, BetKind::rouge, BetKind::couleur, BetKind::inverse}));
static_assert(numbered_from_zero({PrisonChoice::half, PrisonChoice::prison, PrisonChoice::either}));
static_assert(numbered_from_zero({Audit::Surprise::none, Audit::Surprise::notable, Audit::Surprise::extreme,
                                  Audit::Surprise::impossible}));
static_assert(std::is_same_v<refait::ByTotals<int>, std::array<std::array<int, 10>, 10>>);
static_assert(std::is_same_v<refait::Outcomes, ByOutcome<mpq_class>>);
static_assert(std::is_same_v<refait::Bets, ByBet<refait::Bet>>);
static_assert(std::is_same_v<refait::NextPositions, std::function<vector<Position>()>>);
static_assert(std::is_nothrow_move_constructible_v<Tracker> && std::is_nothrow_move_assignable_v<Tracker>);

TEST_CASE("outcomes and bets can be gone through") {
  ByOutcome<int> outcomes;
  int number = 0;
  for (const Outcome outcome : refait::kOutcomes) outcomes[outcome] = ++number;
  CHECK(vector{outcomes.noir, outcomes.rouge, outcomes.tie, outcomes.refait, outcomes.void_coup} ==
        vector{1, 2, 3, 4, 5});
  CHECK(std::as_const(outcomes)[Outcome::tie] == 3);
  ByBet<int> bets;
  for (const BetKind bet : refait::kBets) bets[bet] = ++number;
  CHECK(vector{bets.noir, bets.rouge, bets.couleur, bets.inverse} == vector{6, 7, 8, 9});
  CHECK(std::as_const(bets)[BetKind::couleur] == 8);
}

// Neighbours of one type differ in value, so that a swap shows.
TEST_CASE("the members of options keep their types and order") {
  const Rules rules{mpq_class(1, 50), false, true, 8, 32, 39, {refait::SideBet{"a", {{{7}}}}}, 3};
  CHECK(text(as<mpq_class>(rules.premium)) == "1/50");
  CHECK_FALSE(as<bool>(rules.premium_returned_on_tie));
  CHECK(as<bool>(rules.premium_returned_on_refait));
  CHECK(as<optional<mpq_class>>(rules.any_tie_pays) == 8);
  CHECK(as<int>(rules.any_tie_from) == 32);
  CHECK(as<optional<mpq_class>>(rules.named_tie_pays) == 39);
  CHECK(as<string>(as<vector<refait::SideBet>>(rules.side_bets).at(0).name) == "a");
  CHECK(as<refait::ByTotals<mpq_class>>(rules.side_bets.at(0).gains)[0][0] == 7);
  CHECK(as<optional<int>>(rules.prisons) == 3);

  const refait::House house{1, 2, rules};
  CHECK(as<optional<int64_t>>(house.packs) == 1);
  CHECK(as<int64_t>(house.burn) == 2);
  CHECK(as<Rules>(house.rules).prisons == 3);

  const refait::BatchOptions batch{rules, {true, false}, 4};
  CHECK(as<Rules>(batch.rules).prisons == 3);
  CHECK(as<bool>(as<refait::Extras>(batch.extras).joint));
  CHECK_FALSE(as<bool>(batch.extras.lengths));
  CHECK(as<int>(batch.threads) == 4);

  const refait::TrackerOptions tracker{Language::italian, "l", [](std::string_view) {}};
  CHECK(as<Language>(tracker.language) == Language::italian);
  CHECK(as<string>(tracker.log) == "l");
  CHECK(static_cast<bool>(as<std::function<void(std::string_view)>>(tracker.warning)));

  std::istringstream stream;
  const refait::Log log{stream, Position::of_counts(kSixTens), Language::french, "n"};
  static_assert(std::is_same_v<decltype(log.text), std::istream&>);
  CHECK(as<Position>(log.fresh).counts() == kSixTens);
  CHECK(as<Language>(log.language) == Language::french);
  CHECK(as<string>(log.name) == "n");

  const refait::PointCount count{"b", refait::Tags{{1}, {2}}, 3, {refait::PointCount::Step{4, 5}}, 6};
  CHECK(as<string>(count.bet) == "b");
  CHECK(as<std::array<mpq_class, 10>>(as<optional<refait::Tags>>(count.tags).value().black)[0] == 1);
  CHECK(as<std::array<mpq_class, 10>>(count.tags.value().red)[0] == 2);
  CHECK(as<int>(count.level) == 3);
  CHECK(as<optional<mpq_class>>(as<vector<refait::PointCount::Step>>(count.ramp).at(0).from) == 4);
  CHECK(as<mpq_class>(count.ramp.at(0).stake) == 5);
  CHECK(as<optional<mpq_class>>(count.bankroll) == 6);

  const refait::SimulationPlan plan{1, 2, 3, 4, 5, {6}, rules, 7, 8, count, false};
  CHECK(as<int64_t>(plan.tailles) == 1);
  CHECK(as<std::uint64_t>(plan.seed) == 2);
  CHECK(as<int64_t>(plan.packs) == 3);
  CHECK(as<int64_t>(plan.burn) == 4);
  CHECK(as<optional<int64_t>>(plan.last) == 5);
  CHECK(as<vector<int64_t>>(plan.band_tops) == vector<int64_t>{6});
  CHECK(as<Rules>(plan.rules).prisons == 3);
  CHECK(as<int>(plan.threads) == 7);
  CHECK(as<int64_t>(plan.cut) == 8);
  CHECK(as<optional<refait::PointCount>>(plan.count).value().level == 3);
  CHECK_FALSE(as<bool>(plan.solve));
}

TEST_CASE("the members of odds keep their types and order") {
  const SideBetOdds side{SideBetId{"a", 1}, 2, 3, 4};
  CHECK(as<string>(as<SideBetId>(side.bet).name) == "a");
  CHECK(as<int>(side.bet.total) == 1);
  CHECK(as<mpq_class>(side.wins) == 2);
  CHECK(as<mpq_class>(side.ev) == 3);
  CHECK(as<mpq_class>(side.variance) == 4);

  const refait::Lengths lengths{{{4, 1}}, {{4, 2}}, {{4, 3}}};
  CHECK(as<Fractions>(lengths.noir).at(4) == 1);
  CHECK(as<Fractions>(lengths.rouge).at(4) == 2);
  CHECK(as<Fractions>(lengths.coup).at(4) == 3);

  const ApproximateAnalysis rough{{Approximate{1, 2}},
                                  {ApproximateAnalysis::OfBet{{3}, {4}}},
                                  std::nullopt,
                                  {{5}},
                                  {Approximate{6}},
                                  {ApproximateAnalysis::OfSideBet{side.bet, {7}, {8}, {9}}},
                                  lengths,
                                  {10}};
  CHECK(as<double>(as<ByOutcome<Approximate>>(rough.outcome).noir.value) == 1);
  CHECK(as<double>(rough.outcome.noir.error_bound) == 2);
  CHECK(as<Approximate>(as<ByBet<ApproximateAnalysis::OfBet>>(rough.bets).noir.ev).value == 3);
  CHECK(as<Approximate>(rough.bets.noir.insured_ev).value == 4);
  CHECK_FALSE(as<optional<refait::ByTotals<Approximate>>>(rough.joint).has_value());
  CHECK(as<ByBet<Approximate>>(rough.variance).noir.value == 5);
  CHECK(as<ByBet<optional<Approximate>>>(rough.ev_per_decided_coup).noir.value().value == 6);
  const auto rough_side = as<vector<ApproximateAnalysis::OfSideBet>>(rough.side_bets).at(0);
  CHECK(as<SideBetId>(rough_side.bet).name == "a");
  CHECK(as<Approximate>(rough_side.wins).value == 7);
  CHECK(as<Approximate>(rough_side.ev).value == 8);
  CHECK(as<Approximate>(rough_side.variance).value == 9);
  CHECK(as<optional<refait::Lengths>>(rough.lengths).has_value());
  CHECK(as<Approximate>(rough.insurance_gain).value == 10);

  const refait::Answered<int> answer{1, nullptr, {.states_solved = 2}};
  CHECK(as<optional<int>>(answer.odds) == 1);
  CHECK_FALSE(static_cast<bool>(as<std::exception_ptr>(answer.failure)));
  CHECK(as<refait::Stats>(answer.stats).states_solved == 2);

  const PrisonAdvice advice{{PrisonAdvice::OfBet{1, 2, PrisonChoice::prison, true}}};
  const auto noir = as<ByBet<PrisonAdvice::OfBet>>(advice.bets).noir;
  CHECK(as<optional<mpq_class>>(noir.worth) == 1);
  CHECK(as<double>(noir.estimate) == 2);
  CHECK(as<PrisonChoice>(noir.choice) == PrisonChoice::prison);
  CHECK(as<bool>(noir.proven));

  const refait::Removal removal{{{1, 0}}, {refait::Removal::Effect{2, false, 3, {4}, 5, {6}}}, {side}};
  CHECK(as<refait::Bets>(removal.before).noir.ev == 1);
  const auto effect = as<vector<refait::Removal::Effect>>(removal.effects).at(0);
  CHECK(as<int>(effect.value) == 2);
  CHECK_FALSE(as<bool>(effect.black));
  CHECK(as<mpq_class>(effect.chance) == 3);
  CHECK(as<ByBet<mpq_class>>(effect.bets).noir == 4);
  CHECK(as<mpq_class>(effect.insurance) == 5);
  CHECK(as<vector<mpq_class>>(effect.side_bets).at(0) == 6);
  CHECK(as<vector<SideBetOdds>>(removal.side_bets_before).at(0).ev == 3);
}

TEST_CASE("the members of coups, tallies and audits keep their types and order") {
  const CoupRecord coup{1, 2, Position::of_counts(kSixTens), "n", "r", 3, 4, Outcome::tie, true};
  CHECK(as<int64_t>(coup.taille) == 1);
  CHECK(as<int64_t>(coup.number) == 2);
  CHECK(as<Position>(coup.before).counts() == kSixTens);
  CHECK(as<string>(coup.noir) == "n");
  CHECK(as<string>(coup.rouge) == "r");
  CHECK(as<optional<int>>(coup.noir_total) == 3);
  CHECK(as<optional<int>>(coup.rouge_total) == 4);
  CHECK(as<optional<Outcome>>(coup.result) == Outcome::tie);
  CHECK(as<optional<bool>>(coup.couleur_won) == true);

  const Tally tally{1,
                    2,
                    3,
                    4,
                    {Tally::OfOutcome{5, 6, 7}},
                    {Tally::OfBet{8, {9, 0}, 10, 11}},
                    {Tally::OfSideBet{{"a"}, 12, 13, 14, 15}}};
  CHECK(as<int64_t>(tally.tailles) == 1);
  CHECK(as<int64_t>(tally.coups) == 2);
  CHECK(as<int64_t>(tally.not_counted) == 3);
  CHECK(as<int64_t>(tally.cards_left_over) == 4);
  const auto outcome = as<ByOutcome<Tally::OfOutcome>>(tally.outcomes).noir;
  CHECK(as<int64_t>(outcome.observed) == 5);
  CHECK(as<double>(outcome.expected) == 6);
  CHECK(as<double>(outcome.variance) == 7);
  const auto bet = as<ByBet<Tally::OfBet>>(tally.bets).noir;
  CHECK(as<int64_t>(bet.coups) == 8);
  CHECK(as<refait::Bet>(bet.observed).ev == 9);
  CHECK(as<double>(bet.expected) == 10);
  CHECK(as<double>(bet.insured_expected) == 11);
  const auto side = as<vector<Tally::OfSideBet>>(tally.side_bets).at(0);
  CHECK(as<SideBetId>(side.bet).name == "a");
  CHECK(as<int64_t>(side.wins) == 12);
  CHECK(as<double>(side.expected_wins) == 13);
  CHECK(as<mpq_class>(side.observed) == 14);
  CHECK(as<double>(side.expected) == 15);

  const Audit::Count count{5, Audit::Tail{6, 7}, {8, 0}, Audit::Surprise::extreme};
  const Audit audit{1, 2, 3, 4, count, {9, 10, 11}, {12, 0, 0}, Audit::Limits{13, 0, 0}};
  CHECK(as<int64_t>(audit.coups) == 1);
  CHECK(as<optional<mpq_class>>(audit.chance) == 2);
  CHECK(as<mpq_class>(audit.expected) == 3);
  CHECK(as<double>(audit.standard_deviation) == 4);
  CHECK(as<int64_t>(as<optional<Audit::Count>>(audit.observed).value().refaits) == 5);
  CHECK(as<double>(as<Audit::Tail>(count.at_least).chance) == 6);
  CHECK(as<double>(count.at_least.log10) == 7);
  CHECK(as<Audit::Tail>(count.at_most).chance == 8);
  CHECK(as<Audit::Surprise>(count.surprise) == Audit::Surprise::extreme);
  CHECK(as<int64_t>(as<Audit::Limits>(audit.true_limits).least) == 9);
  CHECK(as<int64_t>(audit.true_limits.most) == 10);
  CHECK(as<double>(audit.true_limits.coverage) == 11);
  CHECK(as<Audit::Limits>(audit.poisson_limits).least == 12);
  CHECK(as<optional<Audit::Limits>>(audit.printed_limits).value().least == 13);
}

TEST_CASE("the members of a simulation keep their types and order") {
  using Choice = Simulation::Choice;
  const Choice choice{1, Estimate{2, 3, 4}, {5}, {6}};
  CHECK(as<int64_t>(choice.coups) == 1);
  CHECK(as<double>(as<Estimate>(choice.favourable).value) == 2);
  CHECK(as<double>(choice.favourable.low) == 3);
  CHECK(as<double>(choice.favourable.high) == 4);
  CHECK(as<Estimate>(choice.gain_per_100_coups).value == 5);
  CHECK(as<Estimate>(choice.gain_per_taille).value == 6);

  const auto taken = [](int64_t coups) { return Choice{coups, {}, {}, {}}; };
  const Simulation::SteadyPlay steady{{8}, {9}, {10}, {11}};
  const Simulation::Band band{1,        2,        3,      {taken(4)},         taken(5),
                              taken(6), taken(7), steady, {{"a", taken(12)}}, taken(13)};
  CHECK(as<int64_t>(band.fewest_cards) == 1);
  CHECK(as<int64_t>(band.most_cards) == 2);
  CHECK(as<int64_t>(band.coups) == 3);
  CHECK(as<ByBet<Choice>>(band.bets).noir.coups == 4);
  CHECK(as<Choice>(band.counter).coups == 5);
  CHECK(as<Choice>(band.insured_counter).coups == 6);
  CHECK(as<Choice>(band.insurance).coups == 7);
  CHECK(as<Estimate>(as<Simulation::SteadyPlay>(band.every_coup).noir).value == 8);
  CHECK(as<Estimate>(steady.noir_insured).value == 9);
  CHECK(as<Estimate>(steady.noir_insured_when_it_pays).value == 10);
  CHECK(as<Estimate>(steady.best_bet).value == 11);
  CHECK(as<vector<std::pair<string, Choice>>>(band.side_bets).at(0).second.coups == 12);
  CHECK(as<optional<Choice>>(band.count).value().coups == 13);

  const Simulation::Dealt dealt{{{1}}, {{2}}, {Simulation::Dealt::OfSideBet{{"a"}, {3}}}};
  CHECK(as<ByOutcome<Estimate>>(dealt.outcomes).noir.value == 1);
  CHECK(as<ByBet<Estimate>>(dealt.bets).noir.value == 2);
  CHECK(as<SideBetId>(as<vector<Simulation::Dealt::OfSideBet>>(dealt.side_bets).at(0).bet).name == "a");
  CHECK(as<Estimate>(dealt.side_bets.at(0).won).value == 3);

  const Simulation::Player player{"b", {{1}, {}}, 2, 3, false, taken(4), {5}, 6, 7, {8}, {9}, 10, {11}};
  CHECK(as<string>(player.bet) == "b");
  CHECK(as<refait::Tags>(player.tags).black[0] == 1);
  CHECK(as<double>(player.correlation) == 2);
  CHECK(as<optional<mpq_class>>(player.break_even) == 3);
  CHECK_FALSE(as<bool>(player.better_above));
  CHECK(as<Choice>(player.perfect).coups == 4);
  CHECK(as<Estimate>(player.share_of_perfect).value == 5);
  CHECK(as<int64_t>(player.coups_staked) == 6);
  CHECK(as<double>(player.staked_per_100_coups) == 7);
  CHECK(as<Estimate>(player.gain_per_100_coups).value == 8);
  CHECK(as<Estimate>(player.gain_per_taille).value == 9);
  CHECK(as<double>(player.deviation_per_100_coups) == 10);
  CHECK(as<Estimate>(player.risk_of_ruin).value == 11);

  const Simulation::Refaits refaits{1, 2, {3}, 4, {5}, 6};
  CHECK(as<int64_t>(refaits.refaits) == 1);
  CHECK(as<int64_t>(refaits.complete_coups) == 2);
  CHECK(as<Estimate>(refaits.observed).value == 3);
  CHECK(as<double>(refaits.expected) == 4);
  CHECK(as<Estimate>(refaits.whole_tailles).value == 5);
  CHECK(as<mpq_class>(refaits.first_coup) == 6);

  const Simulation simulation{{1}, {{2, 3}}, refaits, band, {band}, dealt, player};
  CHECK(as<Estimate>(simulation.coups_per_taille).value == 1);
  CHECK(as<std::map<int64_t, int64_t>>(simulation.tailles_by_coups).at(2) == 3);
  CHECK(as<Simulation::Refaits>(simulation.refait).complete_coups == 2);
  CHECK(as<Simulation::Band>(simulation.overall).coups == 3);
  CHECK(as<vector<Simulation::Band>>(simulation.bands).size() == 1);
  CHECK(as<Simulation::Dealt>(simulation.dealt).bets.noir.value == 2);
  CHECK(as<optional<Simulation::Player>>(simulation.player).value().bet == "b");
}

TEST_CASE("members keep their defaults") {
  const refait::House house;
  CHECK((house.packs == 6 && house.burn == 0));
  const Rules& rules = house.rules;
  CHECK((text(rules.premium) == "1/100" && rules.premium_returned_on_tie));
  CHECK((rules.premium_returned_on_refait && !rules.any_tie_pays && rules.any_tie_from == 31));
  CHECK((!rules.named_tie_pays && rules.side_bets.empty() && rules.prisons == 2));
  const refait::BatchOptions batch;
  CHECK((!batch.extras.joint && !batch.extras.lengths && batch.threads == 0));
  const refait::TrackerOptions tracker;
  CHECK((tracker.language == Language::english && tracker.log.empty() && !tracker.warning));
  std::istringstream stream;
  const refait::Log log{stream};
  CHECK(log.fresh.counts() == Position::of_packs(6).counts());
  CHECK((log.language == Language::english && log.name == "log"));
  const refait::PointCount count;
  CHECK((count.bet.empty() && !count.tags && count.level == 0 && count.ramp.empty() && !count.bankroll));
  const refait::SimulationPlan plan;
  CHECK((plan.tailles == 100 && plan.seed == 1 && plan.packs == 6 && plan.burn == 0 && !plan.last));
  CHECK((plan.band_tops.empty() && plan.threads == 0 && plan.cut == 0 && !plan.count && plan.solve));
  const Estimate estimate;
  CHECK((std::isnan(estimate.value) && std::isnan(estimate.low) && std::isnan(estimate.high)));
}

TEST_CASE("urns and grids") {
  const refait::Urn urn{{9, 9, 2, 2}};
  CHECK(as<int>(urn.values()) == 4);
  CHECK(as<int64_t>(urn.count(3)) == 2);
  CHECK(as<int64_t>(urn.size()) == 22);
  Solver solver;
  const auto grid = as<vector<vector<mpq_class>>>(solver.grid(urn, {3, 2}));
  CHECK(text(grid.at(0).at(0)) == "1");
  CHECK(text(grid.at(3).at(2)) == "2027/7315");
  CHECK(text(solver.grid(urn, {3}, {}).at(3).at(0)) == "191/385");
}

TEST_CASE("rules files") {
  const Files files;
  std::ifstream file(files / "house.toml", std::ios::binary);
  const auto house = as<refait::House>(refait::read_house(file));
  CHECK((house.packs == 1 && house.burn == 2 && !house.rules.prisons));
  CHECK(text(house.rules.premium) == "1/50");
  CHECK(text(house.rules.any_tie_pays.value()) == "15/2");
  CHECK(house.rules.side_bets.at(0).name == "close");
  CHECK(house.rules.side_bets.at(0).gains[0][1] == 3);
  std::istringstream unknown("no-such-key = 1\n");
  CHECK_THROWS_AS(refait::read_house(unknown, "name"), refait::InputError);
}

TEST_CASE("the odds under a house's rules") {
  Solver solver;
  CHECK(text(solver.odds(ten_cards()).outcome.refait) == "16/45");
  const auto odds = as<refait::Odds>(solver.odds(ten_cards(), {true, true, {.any_tie_pays = 8}}, {}));
  CHECK((odds.joint && odds.lengths && odds.side_bets.size() == 1));
}

TEST_CASE("a batch is answered in order, with each position's own error") {
  Solver solver;
  int answers = 0;
  const auto check = [&](const auto& answer) {
    ++answers;
    const auto& odds = answer.odds.value();
    CHECK(text(odds.joint.value()[0][0]) == "16/45");
    CHECK(text(as<ByBet<mpq_class>>(odds.variance).noir) == "1376/2025");
    CHECK(text(as<ByBet<optional<mpq_class>>>(odds.ev_per_decided_coup).noir.value()) == "-2/11");
    CHECK(text(as<vector<SideBetOdds>>(odds.side_bets).at(0).ev) == "12/5");
    CHECK(as<optional<refait::Lengths>>(odds.lengths).value().noir.at(5) == mpq_class(2, 15));
  };
  solver.batch(giving({ten_cards()}), check, {{.any_tie_pays = 8}, {true, true}, 1}, {});
  CHECK(answers == 1);

  vector<bool> failed;
  Solver small({.engine = refait::Engine::recursion, .max_memory = 1 << 20});
  small.batch(giving({Position::of_packs(), ten_cards()}), [&](const auto& answer) {
    failed.push_back(answer.failure != nullptr);
    CHECK(answer.odds.has_value() != failed.back());
  });
  CHECK(failed == vector{true, false});
}

TEST_CASE("a batch in doubles is within its bounds") {
  Solver solver;
  const Position position = Position::of_packs(1);
  const refait::Odds exact = solver.odds(position);
  int answers = 0;
  const auto check = [&](const refait::Answered<ApproximateAnalysis>& answer) {
    ++answers;
    CHECK(holds(answer.odds.value().outcome.refait, exact.outcome.refait));
    CHECK(holds(answer.odds.value().insurance_gain, exact.bets.noir.insured_ev - exact.bets.noir.ev));
  };
  solver.batch_approximate(giving({position}), check);
  solver.batch_approximate(giving({position}), check, {.threads = 1}, {});
  CHECK(answers == 2);
}

TEST_CASE("prison") {
  Solver solver;
  const auto advice = as<PrisonAdvice>(solver.prison(ten_cards()));
  CHECK(text(advice.bets.couleur.worth.value()) == "47/90");
  CHECK(advice.bets.couleur.choice == PrisonChoice::prison);
  CHECK((advice.bets.noir.choice == PrisonChoice::half && advice.bets.noir.proven));
  CHECK(solver.prison(ten_cards(), {.prisons = std::nullopt}, 1.0, {}).bets.noir.choice ==
        PrisonChoice::either);
}

TEST_CASE("a tracker repairs, undoes and resumes") {
  const Files files;
  {
    Tracker tracker(Position::of_packs(1), {Language::english, files / "new.log"});
    const auto coups = as<vector<CoupRecord>>(tracker.enter(kCoup));
    REQUIRE(coups.size() == 1);
    CHECK((coups[0].noir == "Kh 9s 7d 8c" && coups[0].noir_total == 34 && coups[0].rouge_total == 31));
    CHECK((coups[0].result == Outcome::rouge && coups[0].couleur_won == true));
    CHECK(tracker.enter("fix 7d 4d").at(0).result == Outcome::refait);
    tracker.enter("2s");
    tracker.enter("3s");
    CHECK(as<string>(tracker.undo()) == "3s");
    CHECK(as<string>(std::as_const(tracker).history()).find("4d") != string::npos);
    CHECK_THROWS_AS(tracker.enter("Kx"), refait::InputError);
  }
  Tracker first;
  Tracker resumed(Position::of_packs(1), {.log = files / "new.log"});
  first = std::move(resumed);
  const Tracker moved(std::move(first));
  CHECK(as<Position>(moved.position()).noir_total() == 2);
  CHECK(Tracker(Position::of_packs(), {.log = files / "log-v2.log"}).position().noir_total() == 21);
}

TEST_CASE("replay") {
  Solver solver;
  std::istringstream plain(string(kCoup) + " 4s");
  const auto tally = as<Tally>(solver.replay({plain}));
  CHECK((tally.tailles == 1 && tally.coups == 1 && tally.cards_left_over == 1));
  CHECK((tally.outcomes.rouge.observed == 1 && tally.bets.rouge.observed.ev == 1));
  CHECK(tally.outcomes.refait.expected == near(0.021891370487));

  const Files files;
  std::ifstream stored(files / "log-v2.log", std::ios::binary);
  vector<string> rows;
  const auto use = [&](const CoupRecord& coup, const auto& before) {
    rows.push_back(coup.noir);
    CHECK(before.side_bets.at(0).bet.name == "any_tie");
  };
  CHECK(solver.replay({stored}, {.any_tie_pays = 8}, use, {}).side_bets.at(0).wins == 1);
  CHECK(rows == vector<string>{"Kh 9s 7d 8c", "Kh Kh Kh Ah"});
}

TEST_CASE("removal") {
  Solver solver;
  const auto removal = as<refait::Removal>(solver.removal(ten_cards()));
  CHECK(text(removal.before.couleur.ev) == "2/45");
  REQUIRE(removal.effects.size() == 2);
  CHECK((removal.effects[0].value == 1 && removal.effects[0].black));
  CHECK(text(removal.effects[0].chance) == "1/5");
  CHECK(text(removal.effects[0].bets.noir) == "8/45");
  CHECK(text(solver.removal(ten_cards(), {.any_tie_pays = 8}, {}).side_bets_before.at(0).ev) == "12/5");
}

TEST_CASE("a seed keeps its tailles") {
  Solver solver;
  refait::SimulationPlan plan{.tailles = 12, .seed = 7, .packs = 1, .rules = {.any_tie_pays = 8}};
  plan.count = refait::PointCount{.level = 1};
  const auto solved = as<Simulation>(solver.simulate(plan));
  CHECK(solved.tailles_by_coups == std::map<int64_t, int64_t>{{4, 7}, {5, 5}});
  CHECK(solved.overall.counter.coups == 4);
  CHECK(solved.overall.counter.gain_per_100_coups.value == near(0.1223061));
  CHECK(solved.player.value().bet == "any_tie");
  plan.solve = false;
  CHECK(solver.simulate(plan, {}).dealt.bets.noir.value == near(solved.dealt.bets.noir.value));
}

TEST_CASE("audits") {
  Solver solver;
  const auto limits = as<Audit>(solver.audit(Position::of_packs(), 12'000));
  CHECK((limits.true_limits.least == 232 && limits.true_limits.most == 295 && !limits.observed));
  const Audit counted = solver.audit(Position::of_packs(), 12'000, 310, mpq_class(99, 100), {});
  CHECK(counted.observed.value().at_least.chance == near(0.00218256));
  CHECK(counted.observed.value().surprise == Audit::Surprise::notable);
  std::istringstream first(kCoup);
  std::istringstream second(kCoup);
  CHECK(as<Audit>(solver.audit(refait::Log{first})).coups == 1);
  CHECK_FALSE(solver.audit(refait::Log{second}, mpq_class(9, 10), {}).chance.has_value());
}

TEST_CASE("the stored cache and tables answer") {
  const Files files;
  Solver cached({.cache = files / "stored.cache"});
  CHECK(text(cached.grid({{9, 9, 2, 2}}, {3, 2}).at(3).at(2)) == "2027/7315");
  CHECK(cached.stats().source == Source::cache);

  Solver solver;
  solver.add_table(files / "table-targets-v3.sqlite");
  solver.add_table(files / "shards");
  CHECK(text(solver.hit({{1, 1, 1}}, {3, 3})) == "2/3");
  CHECK(solver.stats().source == Source::table);
  solver.odds(Position::of_packs(1).see("Kh"));
  CHECK(solver.stats().source == Source::table);

  mpq_class sum;
  refait::table_read_hits(files / "table-targets-v2.sqlite",
                          [&](const refait::TableShoe&, const mpq_class& chance) { sum += chance; });
  CHECK(text(sum) == "17/3");
  CHECK_THROWS_AS(refait::table_read(files / "table-targets-v2.sqlite", [](const refait::TableRow&) {}),
                  refait::InputError);
}

TEST_CASE("tables of targets, and compact ones") {
  const Files files;
  const refait::TableOptions plain;
  CHECK((as<vector<int>>(plain.targets).empty() && !as<bool>(plain.compact)));
  CHECK(refait::table_build(files / "a", {.cards = 1}).rows == 11);
  CHECK(refait::table_build(files / "b", {.cards = 3, .targets = {3, 3}, .compact = true}, {}).digest ==
        "e00b0456222458afbd158118182d83aa");
}

}  // namespace
