#include "io/store/tables/table_size.hpp"

#include <algorithm>
#include <cmath>

#include "state/coup.hpp"

namespace refait {
namespace {

constexpr std::int64_t kRowsInAnEstimate = 512;
constexpr double kRecordBytes = 22;
constexpr double kPageSlack = 1.03;

// Both are measured, for each digit of a denominator.
constexpr double kTextBytesInADigit = 1.7;
constexpr double kPackedBytesInADigit = 0.45;

// A deal of n cards brings the denominator (s)_n, and its numerator cancels about (n/2)! of it.
double denominator_digits(const Counts& counts, const TableQuestion& question) {
  if (most_points(counts, question.burn) < question.fewest_points()) return 0;
  const Urn urn = question.about(counts).urn;
  const auto size = static_cast<double>(urn.size());
  const int cards =
      most_cards_within(urn, question.of_coups() ? kMostCoupPoints - kValues : question.fewest_points());
  double digits = 0;
  for (int i = 0; i < cards; ++i) digits += std::log10((size - i) / (i + 1)) + 0.43;
  return digits;
}

}  // namespace

RowSizes expected_row_sizes(const ShoeFamily& family, const TableIdentity& identity) {
  RowSizes sizes;
  const auto fractions = static_cast<double>(identity.question.fractions());
  // A block leaves out noir and rouge, and the void of most shoes is 0.
  const double packed_fractions = identity.question.of_coups() ? fractions - 3 : fractions;
  const std::int64_t rows = identity.rows();
  const std::int64_t probes = std::min(rows, kRowsInAnEstimate);
  for (std::int64_t probe = 0; probe < probes; ++probe) {
    const std::int64_t rank = identity.rank(rows * probe / probes);
    const Counts shoe = family.shoe(rank);
    const double digits = denominator_digits(shoe, identity.question);
    const double text = kPageSlack * (kRecordBytes + static_cast<double>(counts_text(shoe).size()) +
                                      fractions * (2 + kTextBytesInADigit * digits)) +
                        static_cast<double>(family.label(rank).size());
    const double packed = packed_fractions * (1 + kPackedBytesInADigit * digits);
    sizes.mean += (identity.compact ? packed : text) / static_cast<double>(probes);
    sizes.largest_text = std::max(sizes.largest_text, text);
  }
  return sizes;
}

}  // namespace refait
