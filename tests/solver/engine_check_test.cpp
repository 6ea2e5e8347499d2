#include "solver/engine_check.hpp"

#include "io/report/reports.hpp"
#include "io/requests/cross_check_requests.hpp"
#include "solver/recursion/state_store.hpp"
#include "state/combinatorics.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

const GamePosition& position_to_check() {
  static const GamePosition position{Shoe::of_counts({2, 1, 1, 0, 1, 0, 2, 0, 1, 6})};
  return position;
}

struct ForbiddenStore : StateStore, CoupTable {
  int uses = 0;

  std::optional<std::vector<mpq_class>> find(const std::string& /*key*/) override {
    return ++uses, std::nullopt;
  }
  std::optional<CoupOdds> find(const Question& /*question*/) override { return ++uses, std::nullopt; }
  void keep(const std::string& /*key*/, const std::vector<mpq_class>& /*values*/) override { ++uses; }
  void flush() override { ++uses; }
};

TEST_CASE("a check runs both engines, and no store or table") {
  ForbiddenStore store;
  const EngineCheck check = check_engines(odds_to_check(position_to_check(), true),
                                          {.engine = Engine::polynomial, .store = &store, .table = &store});
  CHECK(store.uses == 0);
  CHECK(check.recursion.engine == Engine::recursion);
  CHECK(check.polynomial.engine == Engine::polynomial);
  CHECK(check.numbers.size() == 109);
  CHECK(requests::ending_of(check) == requests::Ending::done);
}

TEST_CASE("the least difference between the engines is reported, with exit code 1") {
  for (const std::size_t spoiled : {0, 7, 108}) {
    const EngineCheck check = check_engines([spoiled](const SolveOptions& options) {
      EngineAnswer answer = odds_to_check(position_to_check(), true)(options);
      if (options.engine == Engine::recursion)
        answer.numbers[spoiled].value += ratio(1, power(mpz_class(10), 90));
      return answer;
    });
    CHECK(check.differences() == 1);
    CHECK_FALSE(check.numbers[spoiled].agrees());
    const Report report = check_report(check, {});
    CHECK(static_cast<int>(requests::ending_of(check)) == 1);
    CHECK(render(report, {Format::json}).starts_with("{\n  \"agree\": false"));
    CHECK(render(report, {}).find("DIFFER by  1.000e-90") != std::string::npos);
    CHECK(render(report, {}).find("DISAGREE on 1 of 109") != std::string::npos);
  }
}

}  // namespace
}  // namespace refait
