#include "io/text/numbers.hpp"

#include <limits>

#include "tests/io/notation/refusals.hpp"

namespace refait {
namespace {

using testing::check_refusal_says;
using testing::fraction;

constexpr std::int64_t kWidest = std::numeric_limits<std::int64_t>::max();

TEST_CASE("a printed fraction is plain, and in base ten") {
  CHECK(parse_fraction("0.08810") == fraction("881/10000"));
  CHECK(parse_fraction("-0.000026") == fraction("-13/500000"));
  CHECK(parse_fraction("0622") == 622);
  CHECK(parse_fraction("2/26") == fraction("1/13"));
  for (const char* text :
       {"", "-", ".", "abc", "1/0", "0.5/2", "1/2/3", "1.2.3", "0,5", "5%", "1 000", "--1"}) {
    CHECK_MESSAGE(!parse_fraction(text), std::string(text));
  }
}

TEST_CASE("a count is a whole number, however it is written") {
  for (const auto* text : {U"4000", U"04000", U"+4000", U"4000.00", U"4 000", U"4\u202F000,0", U"4'000",
                           U"4e3", U"4,000.0", U"4.000000000000000000e+03", U"40000e-1", U"４０００"}) {
    CHECK(parse_count(text) == 4000);
  }
  CHECK(parse_count(U"1,000,000") == 1'000'000);
  CHECK(parse_count(U"-0.0") == 0);
  for (const auto* text : {U"4,000", U"4.000", U"4.5", U"4e-1", U"-4", U"4 00", U"4 0000", U"04 000",
                           U"4 000'000", U"0x10", U"", U".", U"4e", U"4e0001", U"4²", U"NaN"}) {
    CHECK_THROWS_AS(parse_count(text), InputError);
  }
  CHECK_THROWS_AS(parse_count(U"1e999"), LimitError);
}

TEST_CASE("copies are written as counts are") {
  CHECK(parse_copies(U"01000000000") == 1'000'000'000);
  CHECK_THROWS_AS(parse_copies(U"1000000001"), LimitError);
  CHECK_THROWS_AS(parse_copies(U"18446744073709551617"), LimitError);
  CHECK(parse_copies(U"3.0") == 3);
  for (const auto* text : {U"", U"3.5", U"-3", U"1,000"}) CHECK_THROWS_AS(parse_copies(text), InputError);
}

TEST_CASE("an option's integer may fill 64 bits, and is written as a count is") {
  CHECK(parse_integer(" 12\u00A0000 ", 0, kWidest) == 12'000);
  CHECK(parse_integer("9223372036854775807", 0, kWidest) == kWidest);
  check_refusal_says<LimitError>([] { parse_integer("9223372036854775808", 0, kWidest); }, {"limit"});
  check_refusal_says([] { parse_integer("-1", 0, 9); }, {"'-1'", "at least 0"});
  for (const char* text : {"6000.0", "6000,0", "+6000", "6e3", "6'000", "６０００"})
    CHECK(parse_integer(text, 0, kWidest) == 6000);
  check_refusal_says([] { parse_integer("1,000", 0, kWidest); }, {"'1,000'", "decimal point"});
  for (const char* text : {"", "6.5", "1e-3", "12 00", "1 000 00"}) {
    check_refusal_says([&] { parse_integer(text, 0, kWidest); }, {text, "not a whole number"});
  }
}

TEST_CASE("a list of integers names its bad item") {
  CHECK(parse_integers("31, 32", 0, 99) == std::vector<std::int64_t>{31, 32});
  check_refusal_says([] { parse_integers("31,", 0, 99); }, {"item 2: ''"});
  check_refusal_says([] { parse_integers("50 100", 0, kWidest); }, {"item 1: '50 100'"});
}

TEST_CASE("an amount is a percentage, a decimal or a quotient") {
  for (const char* text : {"0.1%", "0,1\u202F%", ".001", "0,001", "1/1 000", "0.5 / 500", "1e-3", "1E-1%"}) {
    CHECK(parse_amount(text) == fraction("1/1000"));
  }
  for (const char* text : {"", "%", "-1", "1/0", "1/2%", "1%%", "1e"}) {
    check_refusal_says([&] { parse_amount(text); }, {"not a number"});
  }
  check_refusal_says([] { parse_amount("1/10,000"); }, {"ambiguous"});
  CHECK_THROWS_AS(parse_amount(std::string(201, '1')), LimitError);
}

TEST_CASE("a size has a binary unit, or a decimal one") {
  CHECK(parse_size("4GiB") == std::uint64_t{4} << 30);
  CHECK(parse_size("500m") == 500 << 20);
  CHECK(parse_size("1,5 GB") == 1'500'000'000);
  CHECK(parse_size("1 000 b") == 1000);
  CHECK(parse_size("4e9") == 4'000'000'000);
  CHECK(parse_size("99999999999T") == kWidest);
  for (const char* text : {"", "0", "G", "4ib", "4Gi", "4 P", "1/2G", "4\u212A"}) {
    check_refusal_says([&] { parse_size(text); }, {"not a size"});
  }
  check_refusal_says([] { parse_size("1,500M"); }, {"ambiguous"});
}

}  // namespace
}  // namespace refait
