#include "io/notation/batch_reader.hpp"
#include "tests/fuzz/fuzzing.hpp"

using namespace refait;
using fuzzing::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const fuzzing::Sample sample(data, size);
  fuzzing::read_or_refuse([&] {
    BatchReader reader(sample.source(), {"seen", "counts", "noir", "burn"}, fuzzing::check_message);
    while (std::optional<BatchLine> line = reader.next(true)) {
      try {
        reader.finish(*line);
      } catch (const InputError& error) {
        fuzzing::check_message(std::string("sample: ") + error.what());
        continue;
      }
      if (line->counts) Shoe::of_counts(*line->counts);  // its error would have no place
      if (line->label) require(to_utf8(decode_bytes(*line->label)) == *line->label, "a label is UTF-8");
    }
  });
  return 0;
}
