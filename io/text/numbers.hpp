// Numbers as people and spreadsheets write them. One that does not read is an InputError, and one past its
// limit a LimitError.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace refait {

// As a book prints it: "622", "-0.000026" or "1/13".
std::optional<mpq_class> parse_fraction(std::string_view text);

// Numbers of cards, up to kMaxCards. An error gives the cause alone, for the caller to say where.
std::int64_t parse_count(std::u32string_view text);   // `24`, `24.0`, `24,0`, `2.4e1` or `4 000`
std::int64_t parse_copies(std::u32string_view text);  // the same, after `*` or `burn`
std::optional<std::int64_t> count_or_nothing(std::u32string_view text);

// Whether a cell was meant as a count, good or bad, rather than as a name.
bool looks_like_count(std::u32string_view text);

// The rest read the value of a field, and their errors quote it.

// Written as a count is.
std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most);
std::int64_t integer_within(const std::optional<mpq_class>& number, std::u32string_view written,
                            std::int64_t least, std::int64_t most);

// Refuses a list such as "9,000" or "1,500", which may be one number.
void check_commas_part_items(std::string_view list);

// "31,31". Digits are not grouped here: "50 100" is more likely two items than one.
std::vector<std::int64_t> parse_integers(std::string_view text, std::int64_t least, std::int64_t most);

// "1%", "0.01", "0,01" or "1/100", never negative. "1,000" is refused as ambiguous, here and in a size.
mpq_class parse_amount(std::string_view text);
void check_amount_length(std::string_view text);
[[noreturn]] void refuse_amount(std::string_view text);

// The same, with a sign if wanted.
mpq_class parse_signed_amount(std::string_view text);

// "true", "yes" or "1", their opposites, or a French or Italian spreadsheet's words for them.
bool parse_truth(std::string_view text);

// "4GiB", "500M", "1.5 GB" or a number of bytes.
std::uint64_t parse_size(std::string_view text);

}  // namespace refait
