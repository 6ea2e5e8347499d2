#include "io/sheets/counts.hpp"

#include <algorithm>
#include <utility>

#include "io/sheets/count_layout.hpp"
#include "io/sheets/count_rows.hpp"
#include "io/text/unicode.hpp"
#include "state/remedies.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

class CountSheet {
 public:
  CountSheet(TextSource source, bool any_urn, const Warn& warn)
      : warn_(warn ? warn : [](const Message&) {}),
        layout_(std::move(source), any_urn, warn_),
        rows_(layout_.sheet(), layout_.header(), layout_.header_row(), any_urn, warn_) {}

  std::optional<CountRow> next() {
    const std::optional<SheetRow> row = layout_.next();
    return row ? std::optional(rows_.read(*row)) : std::nullopt;
  }

  // A label is kept for good, so one that may be garbled deserves a word.
  void check_encoding_of_label(const CountRow& row) {
    if (warned_of_encoding_ || std::ranges::all_of(row.label, [](char byte) { return (byte & 0x80) == 0; }))
      return;
    const bool lost = row.label.find("\uFFFD") != std::string::npos;
    if (!lost && layout_.sheet().source().last_guessed_line() < row.place.line) return;
    warned_of_encoding_ = true;
    warn_(at(row.place, say("{}, and the label is kept as {}; if that is wrong, {}",
                            lost ? "some bytes stand for no character"
                                 : "the file is not UTF-8, so it is read as Windows-1252",
                            quote_token(decode_bytes(row.label)), remedy::kEncoding)));
  }

 private:
  Warn warn_;
  CountLayout layout_;
  CountRows rows_;
  bool warned_of_encoding_ = false;
};

std::vector<std::int64_t> read_only_row(TextSource source, bool any_urn, const Warn& warn) {
  CountSheet sheet(std::move(source), any_urn, warn);
  CountRow row = sheet.next().value();
  if (const auto second = sheet.next()) {
    refuse_at(second->place,
              say("a second row of counts; give one shoe here, or many as {}", remedy::kListOfShoes));
  }
  return std::move(row.counts);
}

}  // namespace

Counts ten_counts(const std::vector<std::int64_t>& counts) {
  if (counts.size() != kValues) refuse_number_of_counts({}, std::ssize(counts));
  Counts ten{};
  std::ranges::copy(counts, ten.begin());
  return ten;
}

Counts read_counts(TextSource source, const Warn& warn) {
  return ten_counts(read_only_row(std::move(source), false, warn));
}

std::vector<std::int64_t> read_urn_counts(TextSource source, const Warn& warn) {
  return read_only_row(std::move(source), true, warn);
}

void for_each_listed_shoe(TextSource source, const std::function<void(const ListedShoe&)>& use,
                          const Warn& warn) {
  CountSheet sheet(std::move(source), false, warn);
  std::int64_t shoes = 0;
  Counts sums{};
  while (auto row = sheet.next()) {
    sheet.check_encoding_of_label(*row);
    const ListedShoe shoe{std::move(row->label), ten_counts(row->counts), std::move(row->place)};
    if (warn && shoes > 1 && shoe.counts == sums && sums != Counts{})
      warn(at(shoe.place, "the row is the sum of those above it; remove it if it is not a shoe"));
    std::ranges::transform(sums, shoe.counts, sums.begin(), std::plus<>());
    ++shoes;
    use(shoe);
  }
}

}  // namespace refait
