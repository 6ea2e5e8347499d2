#include "io/sheets/card_text.hpp"

#include "state/shoe.hpp"
#include "tests/fuzz/fuzzing.hpp"

using namespace refait;
using fuzzing::require;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Shoe kTwoPacks = Shoe::of_packs(2);
  const fuzzing::Sample sample(data, size);
  const bool remaining = sample.variant() % 2 == 0;
  Shoe shoe = remaining ? Shoe() : kTwoPacks;
  fuzzing::read_or_refuse([&] {
    const CardReading reading{remaining ? CardUse::remaining : CardUse::seen, sample.language(),
                              remaining ? std::nullopt : std::optional(kTwoPacks), fuzzing::check_message};
    for_each_card(sample.source(), reading, [&](const Card& card, std::int64_t copies) {
      const std::u32string word = decode_bytes(card_word(card, sample.language()));
      require(parse_card_word(word, sample.language()) == std::vector<CardCopies>{{card}},
              "a card is read back as it is written");
      remaining ? shoe.add(card, copies) : shoe.take(card, copies);
    });
  });
  for (const std::int64_t count : shoe.counts()) require(count >= 0, "no count is negative");
  return 0;
}
