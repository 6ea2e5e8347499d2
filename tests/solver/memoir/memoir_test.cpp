#include "solver/memoir/memoir.hpp"

#include "io/notation/printed_figures.hpp"
#include "solver/series/series.hpp"
#include "state/error.hpp"
#include "state/shoe.hpp"
#include "tests/support/testing.hpp"

namespace refait {
namespace {

PrintedFigure figure_printed_as(const char* id, const char* text) {
  return {id, "", "", read_printed_number(text)};
}

TEST_CASE("Poisson's closed formula for k equals drawing with replacement") {
  for (int n = 1; n <= kValues; ++n) {
    CHECK(closed_formula_k(n) == hit_with_replacement(Shoe::of_packs(6).urn(), {30 + n}));
  }
}

TEST_CASE("a verdict follows from the last place printed") {
  const auto verdict = [](const char* printed, const char* right) {
    const mpq_class value = read_printed_number(right).value;
    return name(judge(read_printed_number(printed), value, value));
  };
  CHECK(verdict("0.500", "0.5005") == "agrees");
  CHECK(verdict("0.5000", "0.5005") == "error");
  CHECK(verdict("0.500", "0.50051") == "rounding");
  CHECK(verdict("-0.500", "-0.503") == "rounding");
  CHECK(verdict("0.500", "0.5031") == "error");
  CHECK(verdict("0.45", "0.47") == "error");
  CHECK(verdict("2/26", "1/13") == "agrees");
  CHECK(verdict("1/13", "0.076923") == "error");
  for (const char* text : {"", "abc", "1/0", "0.5/2"}) CHECK_THROWS_AS(read_printed_number(text), InputError);
}

TEST_CASE("verdicts are computed from what is printed") {
  const auto verdicts = [](const char* refait, const char* first, const char* later) {
    std::string words;
    for (const Figure& figure :
         review_memoir({figure_printed_as("refait", refait), figure_printed_as("spread.first", first),
                        figure_printed_as("spread", later)})) {
      words.append(name(figure.verdict)).append(" ");
    }
    return words;
  };
  CHECK(verdicts("0.021967", "0.2674", "0.2074") == "error slip rounding ");
  CHECK(verdicts("0.021967", "0.2674", "0.2674") == "error error error ");
  CHECK(verdicts("0.021891", "0.2069", "0.2069") == "agrees agrees agrees ");
  CHECK_THROWS_AS(review_memoir({figure_printed_as("k", "0.1")}), InputError);
}

}  // namespace
}  // namespace refait
