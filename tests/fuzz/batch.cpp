#include "io/sheets/batch_reader.hpp"
#include "tests/fuzz/fuzzing.hpp"

using namespace refait;
using fuzzing::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const fuzzing::Sample sample(data, size);
  fuzzing::read_or_refuse([&] {
    BatchReader reader(sample.source(), {"seen", "counts", "noir", "burn"}, fuzzing::check_message);
    while (std::optional<BatchLine> line = reader.next(true)) {
      try {
        if (line->fault) throw Error(*line->fault);
        reader.finish(*line);
      } catch (const Error& error) {
        fuzzing::check_message(at({"sample"}, error.message()));
        continue;
      }
      if (line->label) require(to_utf8(decode_bytes(*line->label)) == *line->label, "a label is UTF-8");
    }
  });
  return 0;
}
