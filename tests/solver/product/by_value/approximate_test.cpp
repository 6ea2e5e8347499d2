// Doubles and their error bounds, against fractions.
#include "solver/coup_by_value.hpp"
#include "solver/odds.hpp"
#include "state/error.hpp"
#include "tests/support/solving.hpp"

namespace refait::testing {
namespace {

bool encloses(const Bounded& bounded, const mpq_class& truth) {
  return bounded.least() <= truth && truth <= bounded.most();
}

bool closely_enclosed(std::span<const Question> questions) {
  std::vector<CoupOdds> exact;
  for (const Question& question : questions) exact.push_back(solve_coup(question));
  bool holds = true;
  const auto check = [&](const Bounded& bounded, const mpq_class& truth) {
    holds = holds && encloses(bounded, truth) && bounded.error() < 1e-11;
  };
  for (const VectorPath path : paths_here()) {
    Work work = work_on(path);
    const std::vector<BoundedOdds> bounded = bounded_odds(questions, work);
    for (std::size_t i = 0; i < questions.size(); ++i) {
      for (const Outcome outcome : kOutcomes)
        check(bounded.at(i).outcomes[outcome], exact[i].outcomes[outcome]);
      const auto check_mean = [&](const Payout& payout) {
        check(payout.mean<Bounded>({bounded[i].outcomes, bounded[i].couleur_lead}),
              payout.mean<mpq_class>({exact[i].outcomes, exact[i].couleur_lead}));
      };
      for (const BetKind bet : kBets) check_mean(payout_of(bet));
      check_mean(insurance_payout({}));
    }
  }
  return holds;
}

Question any_opening() {
  Question question{any_urn(kValues, any_of(1, 30))};
  question.urn.counts[9] += any_of(0, 12);
  if (any_of(0, 3) == 0) return question;
  ByValue& imbalance = question.imbalance.emplace();
  for (int i = 0; i < kValues; ++i) {
    const auto count = static_cast<int>(question.urn.counts[i]);
    imbalance[i] = ratio(any_of(-count, count), question.urn.size());
  }
  return question;
}

TEST_CASE("unlike shoes that share a plan each get their own odds, within the bound") {
  check_property(25, [] {
    std::vector<Question> questions(any_of(1, 9));
    std::ranges::generate(questions, any_opening);
    RC_ASSERT(closely_enclosed(questions));
  });
}

TEST_CASE("the bound holds at the ends of the range of doubles, and past them shoes are refused") {
  const ByValue imbalance{fraction("1/70000"), fraction("-1/70000"), 0, 0, 0, 0, 0, 0, 0,
                          fraction("1/90000")};
  std::vector<Question> questions{{.urn = Shoe::of_packs(1260).urn(), .imbalance = imbalance},
                                  {.urn = {{32768, 32767, 0, 0, 0, 0, 0, 0, 0, 1}}, .imbalance = imbalance},
                                  {.urn = {{62, 0, 0, 0, 0, 0, 0, 0, 32700, 32768}}}};
  CHECK(closely_enclosed(questions));
  Work work;
  ++questions[1].urn.counts[9];
  CHECK_THROWS_AS(bounded_odds(questions, work), LimitError);
}

TEST_CASE("a Bounded encloses the true result of any arithmetic") {
  check_property(300, [] {
    const auto any_fraction = [] { return ratio(any_of(-1000, 1000), any_of(1, 1000)); };
    mpq_class truth = any_fraction();
    Bounded bounded(truth);
    for (int step = 0; step < 12; ++step) {
      const mpq_class other = any_fraction();
      // Off by nearly all that it admits to.
      const Bounded blurred(other.get_d() + any_of(-1, 1) * 1e-9, 1.001e-9);
      const Bounded operand = any_of(0, 1) == 0 ? Bounded(other) : blurred;
      const int operation = any_of(0, 4);
      if (operation == 0) truth += other, bounded += operand;
      if (operation == 1) truth -= other, bounded -= operand;
      if (operation == 2) truth *= other, bounded = bounded * operand;
      if (operation == 3) truth /= 3, bounded = bounded / 3;
      if (operation == 4) truth = std::max(truth, other), bounded = max(bounded, operand);
      RC_ASSERT(encloses(bounded, truth));
    }
  });
  const mpq_class tiny = ratio(1, power(mpz_class(10), 400));
  CHECK(encloses(Bounded(tiny) * Bounded(tiny), tiny * tiny));
  CHECK((Bounded(mpq_class(0)) * Bounded(0.3, 0.1)).most() == 0);
}

}  // namespace
}  // namespace refait::testing
