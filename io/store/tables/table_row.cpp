#include "io/store/tables/table_row.hpp"

#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <span>
#include <utility>

#include "io/store/sqlite/database.hpp"
#include "io/text/separated.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr int kTargetsFields = 3;
constexpr int kVoidField = 5;

// How many fractions each field holds, between the counts and the label.
std::array<std::size_t, kMostRowFields - 2> fractions_by_field(const TableQuestion& question) {
  return {1, 1, 1, 1, 1, question.joint ? kRowCells : 0, question.leads ? std::size_t{kValues} : 0};
}

void append_stored_fraction(std::string& text, const mpq_class& fraction, char separator) {
  if (fraction == 0) {
    text += '0';
  } else {
    const std::size_t start = text.size();
    text.resize(start + mpz_sizeinbase(fraction.get_num_mpz_t(), 10) +
                mpz_sizeinbase(fraction.get_den_mpz_t(), 10) + 3);
    text.resize(start + std::strlen(mpq_get_str(&text[start], 10, fraction.get_mpq_t())));
  }
  text += separator;
}

template <class Integer>
bool read_whole(std::string_view text, Integer& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size();
}

bool take_stored_fraction(std::string_view& text, mpq_class& fraction) {
  // Most fractions of a large table are 0 or fit in machine words, which are read several times faster.
  if (text == "0" || text.starts_with("0 ")) {
    text.remove_prefix(std::min<std::size_t>(2, text.size()));
    if (fraction != 0) fraction = 0;
    return true;
  }
  const std::string_view word = take_until(text, ' ');
  const std::size_t slash = word.find('/');
  long numerator = 0;
  unsigned long denominator = 1;
  if (read_whole(word.substr(0, slash), numerator) &&
      (slash == std::string_view::npos || read_whole(word.substr(slash + 1), denominator))) {
    mpq_set_si(fraction.get_mpq_t(), numerator, denominator);
  } else if (fraction.set_str(std::string(word), 10) != 0) {
    return false;
  }
  if (denominator == 0 || fraction.get_den() <= 0) return false;
  if (slash != std::string_view::npos) fraction.canonicalize();
  return true;
}

}  // namespace

Digest hash_text(std::string_view text, std::uint64_t seed) {
  const XXH128_hash_t hash = XXH3_128bits_withSeed(text.data(), text.size(), seed);
  return Digest{hash.high64} << 64 | hash.low64;
}

std::string digest_text(Digest digest) { return fmt::format("{:032x}", digest); }

// Any text but a digest's own fails to come back from it.
std::optional<Digest> parse_digest(std::string_view text) {
  Digest digest = 0;
  for (const char digit : text) digest = digest << 4 | std::string_view("0123456789abcdef").find(digit);
  return digest_text(digest) == text ? std::optional(digest) : std::nullopt;
}

int row_fields(const TableQuestion& question) {
  return question.of_coups() ? kMostRowFields : kTargetsFields;
}

std::uint64_t row_seed(const TableQuestion& question) {
  if (question.of_coups()) return question.burn;
  return static_cast<std::uint64_t>(hash_text(targets_text(question.targets), question.burn));
}

std::array<std::string_view, kMostRowFields> StoredRow::fields(const TableQuestion& question) const {
  std::array<std::string_view, kMostRowFields> pieces;
  std::string_view rest = content;
  const int label = row_fields(question) - 1;
  for (int field = 0; field < label; ++field) pieces[field] = take_until(rest, '\n');
  pieces[label] = rest;
  return pieces;
}

std::int64_t StoredRow::checksum() const {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(hash) ^
                                   (static_cast<std::uint64_t>(rank) << 2) ^
                                   static_cast<std::uint64_t>(engine));
}

bool StoredRow::trivial(const TableQuestion& question) const {
  return question.of_coups() ? fields(question)[kVoidField] == "1" : fields(question)[1] == "0";
}

std::string counts_text(const Counts& counts) {
  std::array<char, kValues * 21> digits{};
  char* end = digits.data();
  for (const std::int64_t count : counts) {
    end = std::to_chars(end, end + 20, count).ptr;
    *end++ = ',';
  }
  return {digits.data(), end - 1};
}

std::string targets_text(const Targets& targets) {
  return separated(targets, ",", [](int target) { return std::to_string(target); });
}

std::optional<Targets> parse_targets(std::string_view text) {
  Targets targets;
  for (std::string_view rest = text; !rest.empty();) {
    int& target = targets.emplace_back();
    if (!read_whole(take_until(rest, ','), target) || target < 0 || target > kMaxTargetSum ||
        targets.size() > kMaxRows) {
      return std::nullopt;
    }
  }
  return targets_text(targets) == text ? std::optional(targets) : std::nullopt;
}

StoredRow store_row(const TableQuestion& question, std::int64_t rank, const Counts& counts,
                    std::string_view label, const RowOdds& odds) {
  StoredRow row{rank, odds.engine, counts_text(counts)};
  std::string& text = row.content;
  text += '\n';
  const auto sizes = fractions_by_field(question);
  auto next = odds.fractions.begin();
  for (const std::size_t size : std::span(sizes).first(row_fields(question) - 2)) {
    for (std::size_t left = size; left > 0; --left)
      append_stored_fraction(text, *next++, left > 1 ? ' ' : '\n');
    if (size == 0) text += '\n';
  }
  text += label;
  row.hash = hash_text(text, row_seed(question));
  return row;
}

void load_row(const std::string& path, const TableQuestion& held, const StoredRow& row, LoadedRow& loaded,
              RowParts parts) {
  const TableQuestion question = parts.of(held);
  auto fields = row.fields(held);
  if (held.joint && !question.joint) fields[kVoidField + 1] = {};
  if (held.leads && !question.leads) fields[kVoidField + 2] = {};
  const int label = row_fields(question) - 1;
  loaded.shoe.label = std::exchange(fields[label], {});
  bool sound = true;
  for (std::int64_t& count : loaded.shoe.counts)
    sound = sound && read_whole(take_until(fields[0], ','), count) && count >= 0 && count <= kMaxCards;
  loaded.odds.engine = row.engine;
  loaded.odds.fractions.resize(question.fractions());
  const auto sizes = fractions_by_field(question);
  auto next = loaded.odds.fractions.begin();
  for (int field = 1; field < label; ++field) {
    for (std::size_t left = sizes[field - 1]; left > 0; --left)
      sound = sound && take_stored_fraction(fields[field], *next++);
  }
  if (!sound || !std::ranges::all_of(fields, &std::string_view::empty))
    refuse_row(path, row.rank, "is malformed");
}

void refuse_row(const std::string& path, std::int64_t rank, const Message& fault) {
  throw DamagedFile(path, say("row {} {}", rank, fault));
}

}  // namespace refait
