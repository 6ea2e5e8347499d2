#include "io/text/field_types.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/combinatorics.hpp"

namespace refait::types {
namespace {

constexpr std::int64_t kWidest = std::numeric_limits<std::int64_t>::max();

std::vector<std::string_view> choices_of(const FieldType& type) {
  std::vector<std::string_view> words;
  for (std::string_view rest = type.placeholder; !rest.empty();) words.push_back(take_until(rest, '|'));
  return words;
}

}  // namespace

bool Flag::read(const Given& given, const FieldType& /*type*/) {
  return given.as<bool>() != nullptr ? *given.as<bool>() : parse_truth(given.text("true or false"));
}

std::int64_t Whole::read(const Given& given, const FieldType& type) {
  const auto* const whole = given.as<std::int64_t>();
  if (whole != nullptr && *whole >= type.least && *whole <= type.most) return *whole;
  const std::string text = given.text("a whole number");
  const auto number = given.number();
  return number ? integer_within(number, decode_bytes(text), type.least, type.most)
                : parse_integer(text, type.least, type.most);
}

Given::Wholes Wholes::read(const Given& given, const FieldType& type) {
  if (const auto* text = given.as<std::string>()) return parse_integers(*text, type.least, type.most);
  Given::Wholes numbers;
  for_each_item(given.number() ? Given::List{given} : given.items("a list of whole numbers"),
                [&](const Given& item) { numbers.push_back(Whole::read(item, type)); });
  if (numbers.empty()) throw InputError("the list is empty");
  return numbers;
}

mpq_class signed_amount(const Given& given) {
  const auto number = given.number();
  if (!number) return parse_signed_amount(given.text("a number"));
  check_amount_length(number->get_str());
  return *number;
}

mpq_class Amount::read(const Given& given, const FieldType& /*type*/) {
  const auto number = given.number();
  if (!number) return parse_amount(given.text("a number"));
  if (*number < 0) refuse_amount(number->get_str());
  return signed_amount(given);
}

// Only a whole number of seconds is ever a default, and a double may be too long or endless for a fraction.
Given Seconds::show(double seconds, const FieldType& /*type*/) {
  constexpr double kAges = 1e18;
  return std::isnan(seconds)
             ? Given()
             : Given{static_cast<std::int64_t>(std::floor(std::clamp(seconds, -kAges, kAges)))};
}

std::uint64_t Size::read(const Given& given, const FieldType& /*type*/) {
  const auto* const bytes = given.as<std::int64_t>();
  return bytes != nullptr && *bytes > 0 ? *bytes : parse_size(given.text("a size"));
}

Given Size::show(std::uint64_t bytes, const FieldType& /*type*/) {
  if (bytes != 0 && bytes % (1 << 30) == 0) return {fmt::format("{}GiB", bytes >> 30)};
  return {static_cast<std::int64_t>(std::min<std::uint64_t>(bytes, kWidest))};
}

std::size_t Choice::read(const Given& given, const FieldType& type) {
  const std::string text = given.word();
  const std::vector<std::string_view> words = choices_of(type);
  if (const auto found = std::ranges::find(words, text); found != words.end()) return found - words.begin();
  throw InputError(say("{} is not one of {}", quote_token(decode_bytes(text)), separated(words, ", ")));
}

Given Choice::word(std::size_t index, const FieldType& type) {
  const std::vector<std::string_view> words = choices_of(type);
  return {index < words.size() ? std::string(words[index]) : std::to_string(index)};
}

std::string Word::read(const Given& given, const FieldType& /*type*/) {
  std::string word = given.word();
  if (word.empty()) throw InputError("the name is empty");
  return word;
}

// An empty name is what an unset shell variable gives.
std::string Path::read(const Given& given, const FieldType& /*type*/) {
  const auto* const file = given.as<TextOrFile>();
  std::string path = file != nullptr && !file->open ? file->path : given.text("a file's name");
  if (path.empty()) throw InputError("the file's name is empty");
  return path;
}

TextOrFile TextFile::read(const Given& given, const FieldType& type) {
  const auto* const file = given.as<TextOrFile>();
  return file != nullptr && file->open ? *file : TextOrFile{Path::read(given, type)};
}

}  // namespace refait::types
