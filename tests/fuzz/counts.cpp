#include "io/sheets/counts.hpp"

#include "tests/fuzz/fuzzing.hpp"

using namespace refait;
using fuzzing::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const fuzzing::Sample sample(data, size);
  const Warn warn = fuzzing::check_message;
  // These throw errors without a place if a reader lets bad counts through.
  const auto check_shoe = [](const Counts& counts) { Shoe::of_counts(counts); };
  fuzzing::read_or_refuse([&] {
    if (sample.variant() == 0) return check_shoe(read_counts(sample.source(), warn));
    if (sample.variant() == 1) return validate({read_urn_counts(sample.source(), warn)}, {1});
    int shoes = 0;
    const auto use = [&](const ListedShoe& shoe) {
      ++shoes;
      check_shoe(shoe.counts);
      require(to_utf8(decode_bytes(shoe.label)) == shoe.label, "a label is UTF-8");
    };
    for_each_listed_shoe(sample.source(), use, warn);
    require(shoes > 0, "a list has a shoe");
  });
  return 0;
}
