// Decimals correctly rounded from a fraction, with ties to even.
#pragma once

#include <gmpxx.h>

#include <string>

namespace refait {

// "0.0219" for 4 places.
std::string fixed_decimal(const mpq_class& number, int places);

// "7.5": at most nine places, for a payout, a stake or a count.
std::string short_decimal(const mpq_class& number);

// "2.19e-2" for 3 digits.
std::string scientific_decimal(const mpq_class& number, int digits);

// Fixed, unless that would show a number that is not 0 as 0.
std::string rounded_decimal(const mpq_class& number, int places);

// At least 17 significant digits, and as many more as it takes to read back as the nearest double.
std::string round_trip_decimal(const mpq_class& number);

// "-4/7", as get_str() gives it, but faster for small terms.
std::string fraction_digits(const mpq_class& number);

}  // namespace refait
