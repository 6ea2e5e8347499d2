#include "io/cli/arguments.hpp"

#include <algorithm>
#include <cctype>
#include <limits>

#include "io/notation/unicode.hpp"
#include "state/combinatorics.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

constexpr std::size_t kMaxFractionLength = 200;

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

// French typography, and so a pasted number, has no-break spaces before % and between thousands.
std::string with_plain_blanks(std::string_view text) {
  std::u32string letters = decode_bytes(text);
  std::erase_if(letters, is_invisible);
  std::ranges::replace_if(letters, is_blank, U' ');
  return std::string(trimmed(to_utf8(letters)));
}

// "12 000" as "12000". Blanks that do not group in threes stay, to be refused.
std::string ungrouped(std::string_view number) {
  std::string digits;
  for (std::size_t at = 0; at < number.size(); ++at) {
    const bool between_groups = (number.size() - at) % 4 == 0;
    if ((number[at] == ' ') != between_groups) return std::string(number);
    if (!between_groups) digits += number[at];
  }
  return digits;
}

// "1,000" is a thousand in English and one in French. "0,001" can only be French.
void refuse_ambiguous_comma(std::string_view option, std::string_view text) {
  constexpr std::string_view kDigits = "0123456789";
  for (std::size_t comma = 0; (comma = text.find(',', comma)) != std::string_view::npos; ++comma) {
    const std::string_view before = text.substr(0, comma);
    const std::string_view whole = before.substr(before.find_last_not_of("0123456789 ") + 1);
    const std::size_t places = std::min(text.find_first_not_of(kDigits, comma + 1), text.size()) - comma - 1;
    if (places != 3 || whole.find_first_of(kDigits.substr(1)) == std::string_view::npos) continue;
    throw InputError(fmt::format(
        "{}: '{}' is ambiguous; leave the comma out if it marks thousands, or write a point for decimals",
        option, text));
  }
}

// Digits alone, in base 10: left to itself GMP reads "010" as octal and skips spaces.
std::optional<mpz_class> parse_digits(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  return mpz_class(std::string(text), 10);
}

std::optional<mpq_class> parse_decimal(std::string_view text) {
  text = trimmed(text);
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  const auto units = parse_digits(ungrouped(text.substr(0, point)).append(decimals));
  if (!units) return std::nullopt;
  return ratio(*units, power(mpz_class(10), decimals.size()));
}

std::optional<mpq_class> parse_fraction(std::string_view text) {
  std::optional<mpq_class> divisor = mpq_class(1);
  if (text.ends_with('%')) {
    text.remove_suffix(1);
    divisor = 100;
  } else if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
    divisor = parse_decimal(text.substr(slash + 1));
    text = text.substr(0, slash);
  }
  const auto dividend = parse_decimal(text);
  if (!dividend || !divisor || *divisor == 0) return std::nullopt;
  return *dividend / *divisor;
}

std::int64_t parse_integer(std::string_view place, std::string_view text, std::int64_t least,
                           std::int64_t most) {
  text = trimmed(text);
  const bool negative = text.starts_with('-');
  auto number = parse_digits(text.substr(negative ? 1 : 0));
  if (!number)
    throw InputError(fmt::format("{}: '{}' is not a whole number; write digits only", place, text));
  if (negative) *number = -*number;
  if (*number < least)
    throw InputError(fmt::format("{}: '{}' is too small; give at least {}", place, text, least));
  if (*number > most) throw LimitError(fmt::format("{}: '{}' is past the limit of {}", place, text, most));
  return number->get_si();
}

std::optional<mpz_class> parse_unit(std::string_view text) {
  std::string unit(text);
  for (char& letter : unit) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (unit.empty() || unit == "b") return 1;
  const std::size_t prefix = std::string_view("kmgt").find(unit[0]);
  const std::string rest = unit.substr(1);
  if (prefix == std::string_view::npos || !(rest.empty() || rest == "ib" || rest == "b")) return std::nullopt;
  return power(mpz_class(rest == "b" ? 1000 : 1024), prefix + 1);
}

}  // namespace

void Arguments::add(std::string name, std::string value) {
  given_.emplace_back(std::move(name), std::move(value));
}

bool Arguments::has(std::string_view name) const { return text(name).has_value(); }

std::optional<std::string> Arguments::text(std::string_view name) const {
  const std::vector<std::string> values = texts(name);
  if (values.empty()) return std::nullopt;
  return values.front();
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [option, value] : given_) {
    if (option == name) values.push_back(value);
  }
  return values;
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t least,
                                               std::int64_t most) const {
  const auto value = text(name);
  if (!value) return std::nullopt;
  return parse_integer(name, ungrouped(with_plain_blanks(*value)), least, most);
}

std::vector<std::int64_t> Arguments::integers(std::string_view name, std::int64_t least,
                                              std::int64_t most) const {
  std::vector<std::int64_t> numbers;
  // No grouping here: "50 100" is more likely two items than one.
  auto list = text(name);
  if (list) list = with_plain_blanks(*list);
  for (std::size_t start = 0; list && start <= list->size();) {
    const std::size_t end = std::min(list->find(',', start), list->size());
    numbers.push_back(parse_integer(fmt::format("{}, item {}", name, numbers.size() + 1),
                                    std::string_view(*list).substr(start, end - start), least, most));
    start = end + 1;
  }
  return numbers;
}

std::optional<mpq_class> Arguments::fraction(std::string_view name) const {
  const auto value = text(name);
  if (!value) return std::nullopt;
  if (value->size() > kMaxFractionLength) {
    throw LimitError(fmt::format("{}: past the limit of {} characters", name, kMaxFractionLength));
  }
  const std::string plain = with_plain_blanks(*value);
  refuse_ambiguous_comma(name, plain);
  if (auto number = parse_fraction(plain)) return number;
  throw InputError(
      fmt::format("{}: '{}' is not a number of 0 or more; write it like 1%, 0.01 or 1/100", name, *value));
}

std::optional<std::uint64_t> Arguments::bytes(std::string_view name) const {
  const auto value = text(name);
  if (!value) return std::nullopt;
  const std::string size = with_plain_blanks(*value);
  refuse_ambiguous_comma(name, size);
  const std::size_t split = std::min(size.find_first_not_of("0123456789., "), size.size());
  const auto number = parse_decimal(size.substr(0, split));
  const auto unit = parse_unit(size.substr(split));
  if (!number || !unit || *number == 0) {
    throw InputError(fmt::format("{}: '{}' is not a size; write it like 500MiB or 4GiB", name, *value));
  }
  const mpz_class whole(*number * *unit);
  return whole.fits_slong_p() ? whole.get_si() : std::numeric_limits<std::int64_t>::max();
}

std::size_t Arguments::choice(std::string_view name, std::initializer_list<std::string_view> words) const {
  const auto value = text(name);
  if (!value) return 0;
  const auto* const chosen = std::ranges::find(words, *value);
  if (chosen != words.end()) return chosen - words.begin();
  std::string list;
  for (const std::string_view word : words) list.append(list.empty() ? "" : ", ").append(word);
  throw InputError(fmt::format("{}: '{}' is not one of {}", name, *value, list));
}

void Arguments::require(std::string_view name) const {
  if (!has(name)) throw InputError(fmt::format("{} is required; --help has an example", name));
}

void Arguments::allow_only_one_of(std::initializer_list<std::string_view> names) const {
  std::string_view first;
  for (const std::string_view name : names) {
    if (!has(name)) continue;
    if (!first.empty())
      throw InputError(fmt::format("{} cannot be used with {}; give one of them", first, name));
    first = name;
  }
}

}  // namespace refait::cli
