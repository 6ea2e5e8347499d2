#include "io/notation/log_reader.hpp"
#include "tests/fuzz/fuzzing.hpp"

using namespace refait;
using fuzzing::require;

namespace {

// Deals the coup again by the plain rules, from the position that the reader says came before it.
void check_coup(const LoggedCoup& coup) {
  require(coup.size() > 0 && coup.size() <= 2 * kRowTarget, "a coup has 1 to 62 cards");
  if (coup.first_missed) return require(!coup.result(), "a missed card hides the result");
  Situation position = coup.before;
  for (const Row row : {Row::noir, Row::rouge}) {
    for (const Card& card : coup.row(row).cards) position.deal(row, card);
  }
  require(position.coup.complete() == coup.complete(), "a coup ends where the rules end it");
  require(position.coup.outcome() == coup.result().value_or(Outcome::void_coup), "the result is the rules'");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::array kShoes{Shoe::of_packs(1), Shoe::of_packs(6), Shoe::infinite(),
                                 Shoe::of_counts({9, 1, 0, 2, 0, 0, 3, 0, 1, 12})};
  const fuzzing::Sample sample(data, size);
  fuzzing::read_or_refuse([&] {
    LogReader reader(kShoes.at(sample.variant()), sample.language(), [](std::string_view) {});
    reader.read(sample.source(), check_coup, check_coup);
    require(!reader.dealing().position().coup.complete(), "a finished coup is not the position");
  });
  return 0;
}
