#include "io/notation/side_bets_word.hpp"

#include <charconv>
#include <utility>

#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/offer.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr int kPairsOfTotals = kValues * kValues;
constexpr const char* kDamagedBets = "these side bets are damaged; mend them, or give a rules file";

std::string unescaped_name(std::string_view escaped) {
  std::string name;
  for (std::size_t at = 0; at < escaped.size(); ++at) {
    auto byte = static_cast<unsigned char>(escaped[at]);
    if (byte == '%') {
      const std::string_view digits = escaped.substr(at + 1, 2);
      if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() != 2)
        throw InputError(kDamagedBets);
      at += 2;
    }
    name += static_cast<char>(byte);
  }
  if (!decode_utf8(name)) throw InputError(kDamagedBets);
  return name;
}

}  // namespace

std::string side_bets_word(const std::vector<SideBet>& bets) {
  return separated(bets, "&", [](const SideBet& bet) {
    std::string word;
    for (const unsigned char byte : bet.name) {
      const bool plain = is_digit(byte) || byte == '_' || ((byte | ' ') >= 'a' && (byte | ' ') <= 'z');
      word += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    const auto gain = [&](int pair) { return bet.gains[pair / kValues][pair % kValues].get_str(); };
    for (int first = 0, end = 0; first < kPairsOfTotals; first = end) {
      while (end < kPairsOfTotals && gain(end) == gain(first)) ++end;
      word +=
          (first == 0 ? '=' : ',') + gain(first) + (end - first > 1 ? fmt::format("*{}", end - first) : "");
    }
    return word;
  });
}

std::vector<SideBet> read_side_bets_word(std::string_view word) {
  Rules rules;
  do {
    check_own_side_bets(rules.side_bets.size() + 1);
    std::string_view runs = take_until(word, '&');
    SideBet& bet = rules.side_bets.emplace_back(SideBet{unescaped_name(take_until(runs, '=')), {}});
    int pair = 0;
    while (!runs.empty()) {
      std::string_view run = take_until(runs, ',');
      const auto gain = parse_fraction(take_until(run, '*'));
      std::int64_t copies = run.empty() ? 1 : parse_integer(run, 1, kPairsOfTotals);
      if (!gain || pair + copies > kPairsOfTotals) throw InputError(kDamagedBets);
      check_gain(*gain);
      for (; copies > 0; --copies, ++pair) bet.gains[pair / kValues][pair % kValues] = *gain;
    }
    if (pair < kPairsOfTotals) throw InputError(kDamagedBets);
  } while (!word.empty());
  static_cast<void>(Offer(rules));  // which checks their names
  return std::move(rules.side_bets);
}

}  // namespace refait
