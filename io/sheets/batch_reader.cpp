#include "io/sheets/batch_reader.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::string_view kLabelKey = "label";

// Not `shoe`, which names a shoe only beside its counts. Elsewhere it would more likely hold one.
constexpr std::string_view kLabelSynonyms = " name nom nome ";

// The keys by which a row with no counts under the ranks may give its shoe.
constexpr std::string_view kShoeKeys = " counts remaining seen packs log ";

// Columns that are passed over. Any other that is not known may be a misspelt key.
constexpr std::string_view kRemarkKey = "remark";
constexpr std::string_view kRemarkHeadings =
    " note notes remark remarks comment comments remarque remarques commentaire commentaires nota commento "
    "commenti ";

// A column of its own has no delimiter, and its cells may hold any.
constexpr char32_t kNoDelimiter = U'\x1f';

std::u32string plain_key(std::u32string_view name) {
  std::u32string key = fold_token(name);
  std::erase_if(key, [](char32_t letter) { return letter == U'-' || letter == U'_' || is_blank(letter); });
  return key;
}

bool starts_json_list(std::u32string_view content) {
  return content == U"[" || (content.starts_with(U'[') && trim_blanks(content.substr(1)).starts_with(U'{'));
}

// Ten bare numbers between commas, which are most of a long batch, need none of the search for headings that
// other counts get.
std::optional<Given::Wholes> bare_counts(std::string_view text) {
  Given::Wholes counts(kValues);
  const char* next = text.data();
  const char* const end = next + text.size();
  for (std::int64_t& count : counts) {
    if (&count != counts.data()) {
      if (next == end || *next != ',') return std::nullopt;
      ++next;
    }
    if (next != end && *next == ' ') ++next;
    const auto [after, error] = std::from_chars(next, end, count);
    if (error != std::errc() || *next == '-' || count > kMaxCards / kValues) return std::nullopt;
    next = after;
  }
  return next == end ? std::optional(counts) : std::nullopt;
}

std::string label_text(const Given& label) {
  if (const bool* truth = label.as<bool>()) return *truth ? "true" : "false";
  if (!label.is_list()) return label.text("a label");
  return separated(label.items("a label"), ", ", label_text);
}

// The line's number is given apart.
Message without_line(Message message, const Place& line) {
  if (message.place.source == line.source && message.place.line == line.line)
    message.place = {.column = message.place.column};
  return message;
}

}  // namespace

BatchReader::BatchReader(TextSource source, std::vector<std::string> keys, Warn warn)
    : sheet_(std::move(source)),
      keys_(std::move(keys)),
      warn_(std::move(warn)),
      count_rows_(sheet_, count_header_, count_header_row_, false, warn_) {
  keys_.emplace_back(kLabelKey);
  for (const std::string& key : keys_) plain_keys_.push_back(plain_key(decode_bytes(key)));
}

std::optional<std::string> BatchReader::key_named(std::u32string_view name) const {
  const std::u32string plain = plain_key(name);
  const auto key = std::ranges::find(plain_keys_, plain);
  if (key != plain_keys_.end()) return keys_[key - plain_keys_.begin()];
  if (is_listed(kRemarkHeadings, to_utf8(plain))) return std::string(kRemarkKey);
  return is_listed(kLabelSynonyms, to_utf8(plain)) ? std::optional(std::string(kLabelKey)) : std::nullopt;
}

Message BatchReader::unknown_key(std::u32string_view name) const {
  return say("{} is not one of the keys that a line may have: {}", quote_token(name), separated(keys_, ", "));
}

SheetRow BatchReader::cells_of(std::u32string_view line) const {
  SheetReader one_line(TextSource::of_line(sheet_.source().place(), line));
  one_line.keep_delimiter(delimiter_);
  return one_line.next().value_or(SheetRow());
}

// The rest of a cell that spans lines must not pass for positions. But a quote may simply have been left
// open, so a line with all the header's cells is one again.
SheetRow BatchReader::cells_unless_broken(std::u32string_view line) {
  if (open_quote_line_ > 0) {
    const bool closes = std::ranges::count(line, U'"') % 2 == 1;
    const std::int64_t delimiters = std::ranges::count(line, delimiter_);
    const bool whole = !closes && delimiters + 1 >= (header_row_.empty() ? kValues : std::ssize(header_row_));
    const std::int64_t opened = open_quote_line_;
    if (closes || (whole && delimiters > 0)) open_quote_line_ = 0;
    if (!whole) throw InputError(say("this goes on with the cell in quotes of line {}", opened));
  }
  try {
    return cells_of(line);
  } catch (const InputError&) {
    open_quote_line_ = sheet_.source().place().line;
    throw InputError("a quote is not closed on its line; close it, and keep each cell on one line");
  }
}

// Between tabs, empty cells look like a blank line.
bool BatchReader::passes_over(std::u32string_view line) const {
  const bool has_cells = layout_ == Layout::sheet && header_row_.size() > 1 &&
                         std::ranges::count(line, delimiter_) + 1 == std::ssize(header_row_);
  if (!is_sheet_comment(line)) return is_sheet_filler(line) && (!has_cells || delimiter_ != U'\t');
  if (has_cells)
    warn_(at(sheet_.source().place(),
             "read as a comment; if it is a position, put quotes round its first cell"));
  return true;
}

void BatchReader::take_columns(const SheetRow& row) {
  for (const SheetCell& cell : row) {
    const std::string key = key_named(cell.text).value_or("");
    if (!key.empty() && key != kRemarkKey && std::ranges::count(column_keys_, key) > 0)
      refuse_at(sheet_.place(cell), say("a second column for '{}'; give it once", key));
    column_keys_.push_back(key);
    if (key.empty()) count_header_row_.push_back(cell);
  }
  if (!count_header_row_.empty()) count_header_ = parse_count_header(count_header_row_, false, sheet_);
  // pandas and R put their rows' names in a first column with no heading.
  if (!count_header_ && !row.empty() && row.front().text.empty())
    column_keys_.front() = std::ranges::count(column_keys_, kLabelKey) == 0 ? kLabelKey : kRemarkKey;
}

// False if the line is not a header. The layout is still unknown if it is no row of counts either.
bool BatchReader::take_header(std::u32string_view line) {
  delimiter_ = find_delimiter(line);
  const SheetRow row = cells_of_line(line, sheet_.source().place(), delimiter_);
  take_columns(row);
  const auto numbers = std::ranges::count_if(row, looks_numeric);
  const auto asks = [](const std::string& key) {
    return !key.empty() && key != kLabelKey && key != kRemarkKey;
  };
  if (!count_header_ && (std::ranges::none_of(column_keys_, asks) || numbers >= kValues)) {
    if (looks_like_shifted_header(row))
      refuse_at(sheet_.source().place(),
                "this row looks like a header that does not say where the aces and tens are; name the "
                "columns A, 2, 3 … 10 instead, or put those names above it if it is a shoe");
    if (numbers >= kValues) layout_ = Layout::sheet;
    column_keys_.clear();
    count_header_row_.clear();
    return false;
  }
  layout_ = Layout::sheet;
  header_row_ = row;
  if (row.size() == 1) delimiter_ = kNoDelimiter;
  if (!count_header_) {
    for (const SheetCell& cell : filled_cells(count_header_row_))
      refuse_at(sheet_.place(cell), unknown_key(cell.text));
    return true;
  }
  if (numbers == std::ssize(row))
    warn_(at(sheet_.source().place(),
             "read as the header; if it is a shoe, put the header A,2,3,4,5,6,7,8,9,10 above"));
  // A misspelt key must not pass in silence for a column of names.
  std::vector<std::size_t> unused = count_header_->ignored;
  if (count_header_->label && count_header_->label_is_guessed) unused.push_back(*count_header_->label);
  for (const std::size_t column : unused) {
    const SheetCell& cell = count_header_row_[column];
    if (!cell.text.empty())
      warn_(at(sheet_.place(cell), say("the column {} does not change the odds", quote_token(cell.text))));
  }
  return true;
}

// False for a row that is no position.
bool BatchReader::read_row(std::u32string_view text, BatchLine& line) {
  SheetRow row = cells_unless_broken(text);
  const bool of_counts = count_header_ || header_row_.empty();
  if (row.empty() ? of_counts : same_cells(row, header_row_)) return false;
  if (row.empty() && !std::exchange(warned_of_empty_row_, true))
    warn_(at(sheet_.source().place(),
             "a row of empty cells is read as the fresh shoe; remove it if it is no position"));
  SheetRow rest;
  for (std::size_t column = 0; column < row.size(); ++column) {
    SheetCell& cell = row[column];
    if (column >= column_keys_.size() || column_keys_[column].empty()) {
      rest.push_back(std::move(cell));
    } else if (column_keys_[column] == kLabelKey) {
      line.label =
          to_utf8(count_header_ && count_header_->exported ? without_formula_guard(cell.text) : cell.text);
    } else if (!cell.text.empty() && column_keys_[column] != kRemarkKey) {
      line.fields.push_back({column_keys_[column], {to_utf8(cell.text)}});
    }
  }
  if (!of_counts) {
    for (const SheetCell& cell : filled_cells(rest)) {
      refuse_at(sheet_.place(cell),
                say("{} is under no heading; put quotes round a cell that holds the delimiter",
                    quote_token(cell.text)));
    }
    return true;
  }
  const auto gives_shoe = [](const Setting& field) { return is_listed(kShoeKeys, field.key); };
  if (std::ranges::any_of(line.fields, gives_shoe) && filled_cells(rest).empty()) return true;
  if (rest.empty()) rest.push_back({{}, line.number, 0});
  CountRow read = count_rows_.read(rest);
  if (std::ranges::count(line.fields, "counts", &Setting::key) > 0)
    throw InputError("the counts are given twice, under the ranks and under 'counts'; give them once");
  line.fields.push_back({"counts", {Given::Wholes(read.counts.begin(), read.counts.end())}});
  if (!line.label && !read.label.empty()) line.label = std::move(read.label);
  return true;
}

std::optional<BatchLine> BatchReader::next(bool may_wait) {
  for (TextSource& source = sheet_.source(); may_wait || source.line_has_arrived();) {
    const std::optional<std::u32string> text = source.next_line();
    if (!text) break;
    if (passes_over(*text)) continue;
    BatchLine line{source.place().line};
    if (layout_ == Layout::unknown) {
      const std::u32string_view content = trim_blanks(*text);
      if (starts_json_list(content))
        refuse_at(
            source.place(),
            "this is one JSON list; write each object on a line of its own, with no brackets round them");
      if (content.starts_with(U'{')) {
        layout_ = Layout::json;
      } else if (take_header(*text)) {
        continue;
      }
    }
    if (layout_ == Layout::json) line.json = to_utf8(trim_blanks(*text));
    if (layout_ == Layout::unknown)
      line.fault =
          InputError("this is not a JSON object, a header such as seen,noir,rouge, or a row of ten counts");
    try {
      if (layout_ == Layout::sheet && !read_row(*text, line)) continue;
    } catch (const Error& error) {
      line.fault.emplace(without_line(error.message(), source.place()), error.kind());
    }
    return line;
  }
  return std::nullopt;
}

void BatchReader::finish(BatchLine& line) const {
  if (!line.json.empty()) read_json(line);
  for (Setting& field : line.fields) {
    const auto* const text = field.key == "counts" ? field.value.as<std::string>() : nullptr;
    if (auto counts = text != nullptr ? bare_counts(*text) : std::nullopt) field.value = {std::move(*counts)};
  }
}

void BatchReader::read_json(BatchLine& line) const {
  std::optional<Message> fault;  // thrown once the label is known
  for (Setting& field : read_json_fields(std::exchange(line.json, {}))) {
    const bool as_written = std::ranges::count(keys_, field.key) > 0;
    const std::optional<std::string> key = as_written ? field.key : key_named(decode_bytes(field.key));
    if (!key) {
      fault = unknown_key(decode_bytes(field.key));
    } else if (*key == kLabelKey ? line.label.has_value()
                                 : std::ranges::count(line.fields, *key, &Setting::key) > 0) {
      fault = say("'{}' is given twice; give it once", *key);
    } else if (*key == kLabelKey) {
      line.label = label_text(field.value);
    } else if (*key != kRemarkKey) {
      line.fields.push_back({*key, std::move(field.value)});
    }
  }
  if (fault) throw InputError(*fault);
}

}  // namespace refait
