// The core alone against data/reference, and against fixed answers that must be the same on every system.
#include <fstream>
#include <nlohmann/json.hpp>

#include "io/requests/urn_request.hpp"
#include "solver/audit/audit.hpp"
#include "solver/counting/simulation.hpp"
#include "solver/odds.hpp"
#include "solver/series/series.hpp"
#include "solver/urn_odds.hpp"
#include "state/error.hpp"
#include "tests/support/testing.hpp"

namespace refait::testing {
namespace {

using Json = nlohmann::json;

Json reference_cases(const std::string& file) {
  Json cases = Json::parse(std::ifstream(source_path("data/reference/" + file)));
  REQUIRE(!cases.empty());
  return cases;
}

mpq_class reference_fraction(const Json& text) { return fraction(text.get<std::string>()); }

// What a case's command-line arguments ask about.
struct ReferenceQuestion {
  explicit ReferenceQuestion(const Json& reference) {
    const auto arguments = reference.at("args").get<std::vector<std::string>>();
    for (std::size_t i = 0; i < arguments.size(); i += 2)
      fill(request.fields(), arguments[i].substr(2), {arguments[i + 1]});
    targets = request.targets.empty() ? Targets{kRowTarget, kRowTarget} : request.targets;
  }

  GamePosition position() { return request.game.read_position(context); }
  Urn urn() { return request.game.read_urn(context); }

  requests::UrnRequest request;
  requests::Context context;
  Targets targets;
};

void check_reference_coup(const Json& reference, const Odds& odds) {
  const std::array outcomes{"noir", "rouge", "tie", "refait", "void"};
  for (std::size_t i = 0; i < outcomes.size(); ++i)
    CHECK(odds.outcome[kOutcomes.at(i)] == reference_fraction(reference.at("outcome").at(outcomes.at(i))));
  const std::array bets{"noir", "rouge", "couleur", "inverse"};
  for (std::size_t i = 0; i < bets.size(); ++i) {
    const Json& bet = reference.at("bets").at(bets.at(i));
    CHECK(odds.bets[kBets.at(i)].ev == reference_fraction(bet.at("ev")));
    CHECK(odds.bets[kBets.at(i)].insured_ev == reference_fraction(bet.at("insured_ev")));
  }
  for (int noir = 0; odds.joint && noir < kValues; ++noir) {
    for (int rouge = 0; rouge < kValues; ++rouge)
      CHECK((*odds.joint)[noir][rouge] == reference_fraction(reference.at("joint").at(noir).at(rouge)));
  }
}

TEST_CASE("the reference coups, with couleur and the joint table") {
  for (const Json& reference : reference_cases("coups.json")) {
    INFO(reference.at("name").get<std::string>());
    const GamePosition position = ReferenceQuestion(reference).position();
    check_reference_coup(reference, solve_odds(position));
    check_reference_coup(reference, solve_odds(position, {}, {Engine::polynomial}, {.joint = true}));
    const bool quick = position.shoe.size() <= 20 || std::ranges::count(position.shoe.counts(), 0) >= 5 ||
                       position.coup.next_row() == Row::rouge;
    if (quick)
      check_reference_coup(reference, solve_odds(position, {}, {Engine::recursion}, {.joint = true}));
  }
}

TEST_CASE("the reference urns, by both engines") {
  for (const Json& reference : reference_cases("urns.json")) {
    ReferenceQuestion question(reference);
    for (const Engine engine : {Engine::recursion, Engine::polynomial}) {
      CHECK(solve_hit(question.urn(), question.targets, {engine}).probability ==
            reference_fraction(reference.at("probability")));
    }
  }
}

void check_far_hits(bool slow) {
  const Json hits = reference_cases("far.json").at("hits");
  int checked = 0;
  for (const Json& reference : hits) {
    const auto list = [&](const char* name) {
      return Json::parse("[" + reference.at(name).get<std::string>() + "]");
    };
    const auto targets = list("targets").get<Targets>();
    if (slow == (targets == Targets{200, 200} || targets == Targets{31, 31, 31})) continue;
    CHECK(solve_hit({list("counts").get<std::vector<std::int64_t>>()}, targets).probability ==
          reference_fraction(reference.at("probability")));
    ++checked;
  }
  CHECK(checked == (slow ? std::ssize(hits) - 2 : 2));
}

TEST_CASE("the nearest of the far targets") { check_far_hits(false); }

TEST_CASE("the other far targets, and two refaits running" * doctest::test_suite("slow")) {
  check_far_hits(true);
}

TEST_CASE("the reference series") {
  for (const Json& reference : reference_cases("series.json")) {
    ReferenceQuestion question(reference);
    std::vector<mpq_class> terms;
    for (const Json& term : reference.at("terms")) terms.push_back(reference_fraction(term));
    CHECK(series_terms(question.urn(), question.targets, static_cast<int>(terms.size())) == terms);
  }
}

TEST_CASE("the engines agree on a shoe of as many cards as there may be, and on a long row") {
  const Question question{.urn = {{3, 0, 0, 0, 7, 0, 0, 0, 400'000'000, kMaxCards - 400'000'010}},
                          .joint = true};
  CHECK(solve_coup(question, {Engine::recursion}).joint == solve_coup(question, {Engine::polynomial}).joint);
  const Urn aces{{kMaxCards - 1, 1}};
  CHECK(solve_hit(aces, {2000}, {Engine::recursion}).probability == 1 - ratio(1, big(kMaxCards)));
#ifdef __EMSCRIPTEN__
  CHECK_THROWS_AS(solve_hit(aces, {kMaxTargetSum}, {Engine::recursion}), LimitError);
#endif
}

TEST_CASE("work past any limit is refused, though its size may not fit a size_t") {
  const Urn urn{std::vector<std::int64_t>(kMaxUrnValue, 10'000'000)};
  for (const Engine engine : {Engine::recursion, Engine::polynomial}) {
    for (const Targets& targets : {Targets{5000, 5000}, Targets(kMaxRows, 1250)})
      CHECK_THROWS_AS(solve_hit(urn, targets, {engine, std::uint64_t{1} << 35}), LimitError);
  }
}

TEST_CASE("whole numbers of 64 bits pass to GMP and back") {
  for (const std::int64_t number :
       std::initializer_list<std::int64_t>{0, -1, 1LL << 31, -(1LL << 32) - 5, INT64_MAX, INT64_MIN}) {
    CHECK(big(number).get_str() == std::to_string(number));
    CHECK(to_int64(big(number)) == number);
  }
  CHECK(binomial(10'000'000'000, 9'999'999'998) == mpz_class("49999999995000000000"));
}

TEST_CASE("an audit of as many coups as there may be") {
  const Audit audit = audit_count(Shoe::of_packs(6).urn(), kMaxAuditCoups, {.refaits = 21'891'700'000});
  CHECK(audit.true_limits.least == 21'891'083'688);
  CHECK(audit.true_limits.most == 21'891'657'286);
  CHECK(audit.poisson_limits.most == 21'891'657'285);
  REQUIRE(audit.observed);
  CHECK(audit.observed->at_least.chance == 0.012165527965434316);
}

TEST_CASE("a seeded simulation gives the same figures to the last bit") {
  const Simulation simulation = simulate({.tailles = 12, .seed = 5'000'000'000, .packs = 2, .threads = 3});
  CHECK(simulation.overall.coups == 110);
  CHECK(simulation.refait.expected == 0.02151495076732097);
  CHECK(simulation.overall.every_coup.noir.value == -1.0727205432274125);
  CHECK(simulation.overall.every_coup.best_bet.value == -0.6024599706341343);
}

}  // namespace
}  // namespace refait::testing
