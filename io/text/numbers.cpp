#include "io/text/numbers.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <limits>
#include <string>

#include "io/text/given.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/combinatorics.hpp"
#include "state/say.hpp"
#include "state/shoe.hpp"
#include "state/urn.hpp"

namespace refait {
namespace {

using Numeral = std::u32string_view;

constexpr std::size_t kMaxAmountLength = 200;
constexpr std::size_t kMaxSignificantDigits = 200'000;  // millions would take seconds to read

bool only_digits(Numeral text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

// Digits, with one decimal point or comma at most.
std::optional<mpq_class> parse_decimal(std::u32string digits) {
  const std::size_t point = std::min(digits.find_first_of(U".,"), digits.size());
  if (!only_digits(digits.erase(point, 1))) return std::nullopt;
  while (digits.size() > point + 1 && digits.back() == U'0') digits.pop_back();
  if (digits.size() > kMaxSignificantDigits + std::min(digits.find_first_not_of(U'0'), digits.size()))
    throw LimitError(say("a number is past the limit of {} digits", kMaxSignificantDigits));
  // Left to choose the base, GMP reads "010" as octal.
  return ratio(mpz_class(to_utf8(digits), 10), power(mpz_class(10), digits.size() - point));
}

// "4 000" or "1,000,000.0" without the marks between thousands; any other text as it is.
std::u32string ungrouped(Numeral text, Numeral marks_besides_blanks = U"") {
  std::size_t at = text.find_first_not_of(U"-0123456789");
  const char32_t mark = at >= 1 && at <= 3 ? text[at] : U'\0';
  if (!is_blank(mark) && marks_besides_blanks.find(mark) == Numeral::npos) return std::u32string(text);
  std::u32string digits(text.substr(0, at));
  for (; at + 3 < text.size() && text[at] == mark && only_digits(text.substr(at + 1, 3)); at += 4) {
    digits += text.substr(at + 1, 3);
  }
  return text.find_first_not_of(U".,e", at) == at ? std::u32string(text) : digits.append(text.substr(at));
}

// A decimal, with or without a power of ten.
std::optional<mpq_class> parse_scientific(const std::u32string& text) {
  const std::size_t end = text.find_first_of(U"eE");
  Numeral exponent = end == Numeral::npos ? U"0" : Numeral(text).substr(end + 1);
  const bool down = exponent.starts_with(U'-');
  if (down || exponent.starts_with(U'+')) exponent.remove_prefix(1);
  const auto mantissa = parse_decimal(text.substr(0, end));
  if (!mantissa || !only_digits(exponent) || exponent.size() > 3) return std::nullopt;
  return *mantissa * power(down ? ratio(1, 10) : 10, std::stoi(to_utf8(exponent)));
}

// Whatever is meant as a whole number is read here.
std::optional<mpq_class> parse_number(Numeral text) {
  std::u32string written = fold_token(text);
  const bool negative = written.starts_with(U'-') || written.starts_with(U'−');
  if (negative || written.starts_with(U'+')) written.erase(0, 1);
  const std::u32string digits = written.starts_with(U'0') ? written : ungrouped(written, U".,'’");
  if (digits.size() + 1 == written.size() && only_digits(digits) && parse_decimal(written))
    throw InputError("the mark may be a decimal point or part the thousands; write digits alone");
  const auto number = parse_scientific(digits);
  return number && negative ? mpq_class(-*number) : number;
}

[[noreturn]] void refuse_count(Numeral text) {
  if (std::ranges::any_of(text, is_blank) && looks_like_count(text)) {
    throw InputError("not one count; put the same separator between all the counts");
  }
  const auto strange = std::ranges::find_if(text, [](char32_t c) { return c > 0x7F && !is_blank(c); });
  throw InputError(
      say("not a count{}; write a whole number in digits, such as 24",
          as_value(strange == text.end() ? "" : say(": it holds {}", describe_character(*strange)))));
}

// French typography, and so a pasted number, has no-break spaces before % and between thousands.
std::u32string with_plain_blanks(std::string_view text) {
  std::u32string letters = decode_bytes(text);
  std::erase_if(letters, is_invisible);
  std::ranges::replace_if(letters, is_blank, U' ');
  return std::u32string(trim_blanks(letters));
}

// "1,000" is a thousand in English and one in French. "0,001" can only be French.
std::u32string unambiguous(std::u32string text) {
  for (std::size_t comma = 0; (comma = text.find(U',', comma)) != Numeral::npos; ++comma) {
    const std::size_t lead = Numeral(text).substr(0, comma).find_last_not_of(U"0 ");
    const std::size_t end = std::min(text.find_first_not_of(U"0123456789", comma + 1), text.size());
    if (end != comma + 4 || lead == Numeral::npos || !is_digit(text[lead])) continue;
    throw InputError(
        say("{} is ambiguous; leave the comma out if it marks thousands, or write a point for decimals",
            quote_token(text)));
  }
  return text;
}

// A decimal, or one over another.
std::optional<mpq_class> parse_quotient(std::u32string text) {
  if (text.ends_with(U'%')) text.replace(text.size() - 1, 1, U"/100");
  if (text.find(U'/') == Numeral::npos) text += U"/1";
  const auto dividend = parse_scientific(ungrouped(trim_blanks(text.substr(0, text.find(U'/')))));
  const auto divisor = parse_scientific(ungrouped(trim_blanks(text.substr(text.find(U'/') + 1))));
  if (!dividend || !divisor || *divisor == 0) return std::nullopt;
  return *dividend / *divisor;
}

}  // namespace

std::optional<mpq_class> parse_fraction(std::string_view text) {
  const std::u32string digits = decode_bytes(text.substr(text.starts_with('-') ? 1 : 0));
  const Numeral allowed = digits.find(U'/') == Numeral::npos ? U"0123456789." : U"0123456789/";
  const auto number =
      digits.find_first_not_of(allowed) == Numeral::npos ? parse_quotient(digits) : std::nullopt;
  return number && text.starts_with('-') ? mpq_class(-*number) : number;
}

std::int64_t parse_count(Numeral text) {
  // A sheet may hold millions, for which GMP is slow. On overflow strtoll gives its greatest value.
  if (only_digits(text)) {
    const std::int64_t cards = std::strtoll(to_utf8(text).c_str(), nullptr, 10);
    if (cards > kMaxCards) throw LimitError(say("past the limit of {} cards", kMaxCards));
    return cards;
  }
  const auto count = parse_number(text);
  if (!count) refuse_count(text);
  if (*count < 0) throw InputError("a count cannot be negative; write 0 if no such card is left");
  if (count->get_den() > 1) throw InputError("a count cannot be fractional; write a whole number of cards");
  return parse_count(decode_bytes(count->get_str()));
}

std::int64_t parse_copies(Numeral text) {
  if (const auto copies = count_or_nothing(text)) return *copies;
  if (only_digits(text)) return parse_count(text);  // past the limit
  throw InputError("a number of cards is a whole number, as in 7*3 or burn 5");
}

std::optional<std::int64_t> count_or_nothing(Numeral text) {
  try {
    return looks_like_count(text) ? std::optional(parse_count(text)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool looks_like_count(Numeral text) {
  const std::u32string folded = fold_token(text);
  const auto numeric = [](char32_t character) {
    return is_digit(character) || is_blank(character) ||
           Numeral(U".,'’+-−e").find(character) != Numeral::npos;
  };
  // A second dash makes a date.
  return std::ranges::any_of(folded, is_digit) && std::ranges::all_of(folded, numeric) && folded[0] != U'e' &&
         std::ranges::count(folded, U'-') < 2;
}

std::int64_t integer_within(const std::optional<mpq_class>& number, Numeral written, std::int64_t least,
                            std::int64_t most) {
  if (!number || number->get_den() > 1)
    throw InputError(say("{} is not a whole number; write digits only", quote_token(written)));
  if (*number < big(least))
    throw InputError(say("{} is too small; give at least {}", quote_token(written), least));
  if (*number > big(most)) throw LimitError(say("{} is past the limit of {}", quote_token(written), most));
  return to_int64(mpz_class(*number));
}

std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most) {
  const std::u32string written = with_plain_blanks(text);
  const auto number = blame_token({}, written, [&] { return parse_number(written); });
  return integer_within(number, written, least, most);
}

// "31,100" and "300,200" are far likelier two items, and a shoe's ten counts can be nothing else.
void check_commas_part_items(std::string_view list) {
  const auto digit_at = [list](std::size_t at) { return at < list.size() && is_digit(list[at]); };
  for (std::size_t comma = 1; (comma = list.find(',', comma)) != std::string_view::npos; ++comma) {
    const std::size_t start = list.find_last_not_of("0123456789", comma - 1) + 1;
    const std::string_view number = list.substr(start, comma + 4 - start);
    if (start == comma || comma - start > 3 || list[start] == '0' || digit_at(comma + 4)) continue;
    if (!digit_at(comma + 1) || !digit_at(comma + 2) || !digit_at(comma + 3)) continue;
    if (list[comma + 1] != '0' && (comma - start > 1 || std::ranges::count(list, ',') + 1 >= kValues))
      continue;
    throw InputError(
        say("{} is ambiguous; leave the comma out if it marks thousands, or put a space after it",
            quote_token(decode_bytes(number))));
  }
}

std::vector<std::int64_t> parse_integers(std::string_view text, std::int64_t least, std::int64_t most) {
  check_commas_part_items(text);
  const std::u32string list = with_plain_blanks(text) + U',';
  Given::List items;
  for (Numeral rest = list; !rest.empty();) items.push_back({to_utf8(trim_blanks(take_until(rest, U',')))});
  std::vector<std::int64_t> numbers;
  for_each_item(items, [&](const Given& given) {
    const std::string item = given.text("a number");
    if (item.find(' ') != std::string::npos)
      throw InputError(
          say("{} is not a whole number; put commas between the items", quote_token(decode_bytes(item))));
    numbers.push_back(parse_integer(item, least, most));
  });
  return numbers;
}

void check_amount_length(std::string_view text) {
  if (text.size() > kMaxAmountLength)
    throw LimitError(say("past the limit of {} characters", kMaxAmountLength));
}

void refuse_amount(std::string_view text) {
  throw InputError(say("{} is not a number of 0 or more; write it like 5, 0.01, 1/100 or 1%",
                       quote_token(decode_bytes(text))));
}

mpq_class parse_amount(std::string_view text) {
  check_amount_length(text);
  if (const auto number = parse_quotient(unambiguous(with_plain_blanks(text)))) return *number;
  refuse_amount(text);
}

mpq_class parse_signed_amount(std::string_view text) {
  check_amount_length(text);
  const std::u32string number = with_plain_blanks(text);
  const bool negative = number.starts_with(U'-') || number.starts_with(U'−');
  const std::size_t sign = negative || number.starts_with(U'+') ? 1 : 0;
  const auto size = parse_quotient(unambiguous(number.substr(sign)));
  if (!size) throw InputError(say("{} is not a number; write it like 2, -0.5 or 15/2", quote_token(number)));
  return negative ? mpq_class(-*size) : *size;
}

bool parse_truth(std::string_view text) {
  const std::string word = to_utf8(fold_token(decode_bytes(text)));
  if (is_listed(" true yes 1 vrai vero ", word)) return true;
  if (is_listed(" false no 0 faux falso ", word)) return false;
  throw InputError(say("{} is neither true nor false", quote_token(decode_bytes(text))));
}

std::uint64_t parse_size(std::string_view text) {
  const std::u32string size = unambiguous(with_plain_blanks(text));
  const std::size_t split = std::min(size.find_first_not_of(U"0123456789., eE+-"), size.size());
  const auto number = parse_quotient(size.substr(0, split));
  std::string unit = to_utf8(size.substr(split));
  for (char& letter : unit) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const std::size_t exponent = std::string_view("kmgt").find(unit[0]) + 1;  // 0 without a prefix
  if (exponent > 0) unit.erase(0, 1);
  const bool known_unit = unit.empty() || unit == "b" || (unit == "ib" && exponent > 0);
  if (!number || *number == 0 || !known_unit) {
    throw InputError(say("{} is not a size; write it like 500MiB or 4GiB", quote_token(decode_bytes(text))));
  }
  const mpq_class bytes = *number * power(mpz_class(unit == "b" ? 1000 : 1024), exponent);
  return to_int64(std::min(mpz_class(bytes), big(std::numeric_limits<std::int64_t>::max())));
}

}  // namespace refait
