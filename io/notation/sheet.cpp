#include "io/notation/sheet.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "io/notation/unicode.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

constexpr auto kNowhere = std::u32string::npos;

[[noreturn]] void refuse_wide_row(const Place& place) {
  throw LimitError(fmt::format("{}: past the limit of {} cells in a row", place.name(), kMaxSheetColumns));
}

void append_csv_field(void* field, std::size_t size, void* bytes) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(field), size);
}

}  // namespace

bool is_sheet_filler(std::u32string_view line) {
  const std::u32string_view content = trim_blanks(line);
  return content.empty() || content == U"#" || (content.size() <= 5 && content.starts_with(U"sep="));
}

bool is_sheet_comment(std::u32string_view line) { return trim_blanks(line).starts_with(U"# "); }

// Decimal commas can be as many as the cells, so commas win only when they are far more than the others.
char32_t find_delimiter(std::u32string_view line) {
  std::u32string unquoted;
  bool quoted = false;
  for (const char32_t character : trim_blanks(line)) {
    quoted = quoted != (character == U'"');
    if (!quoted) unquoted += character;
  }
  const auto count = [&](char32_t mark) { return std::ranges::count(unquoted, mark); };
  const auto tabs = line.find(U",\t") != kNowhere || line.find(U";\t") != kNowhere ? 0 : count(U'\t');
  const auto most = std::max({count(U';'), tabs, count(U'|')});
  if (count(U',') > 2 * most) return U',';
  if (most == 0) return line.find(U'\t') != kNowhere && line.find(U'"') == kNowhere ? U'\t' : U' ';
  if (most == count(U';')) return U';';
  return most == tabs ? U'\t' : U'|';
}

void SheetReader::keep_delimiter(char32_t delimiter) {
  delimiter_ = delimiter;
  delimiter_kept_ = true;
}

bool SheetReader::at_delimiter() const {
  return delimiter_ == U' ' ? is_blank(line_[column_]) : line_[column_] == delimiter_;
}

// libcsv tells no positions and knows only ASCII, so it is given the text up to each delimiter in turn, and
// says whether the cell ends there. It stops at a stray quote, as in `"Le Touquet" late`, and the rest is
// kept.
SheetCell SheetReader::read_cell() {
  const auto at_padding = [this] { return trim_blanks({&line_[column_], 1}).empty(); };
  while (column_ < line_.size() && at_padding() && (delimiter_ == U' ' || !at_delimiter())) ++column_;
  SheetCell cell{{}, source_.place().line, static_cast<std::int64_t>(column_) + 1, line_[column_] == U'"'};
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, '\0');
  csv_set_space_func(&parser, [](unsigned char) { return 0; });
  for (std::u32string piece;;) {
    while (column_ < line_.size() && !at_delimiter()) piece += line_[column_++];
    const std::string bytes = to_utf8(piece);
    const std::size_t parsed = csv_parse(&parser, bytes.data(), bytes.size(), nullptr, nullptr, nullptr);
    if (std::string field; csv_fini(&parser, append_csv_field, nullptr, &field) == 0) {
      cell.text = trim_blanks(decode_bytes(field.append(bytes, parsed)));
      return cell;
    }
    piece = column_ < line_.size() ? line_[column_] : U'\n';
    if (column_++ < line_.size()) continue;
    auto line = csv_get_buffer_size(&parser) < kMaxLineBytes ? source_.next_line() : std::nullopt;
    if (!line) refuse_at(place(cell), "this quote is never closed; add the closing \"");
    line_ = std::move(*line);
    column_ = 0;
  }
}

SheetRow SheetReader::read_row() {
  if (!delimiter_kept_) delimiter_ = find_delimiter(line_);
  SheetRow row;
  for (column_ = 0; column_ <= line_.size(); ++column_) {
    if (row.size() == kMaxSheetColumns) refuse_wide_row(source_.place());
    row.push_back(read_cell());
  }
  while (!row.empty() && row.back().text.empty()) row.pop_back();
  return row;
}

// Round a list pasted from JSON or Python.
void SheetReader::blank_out_brackets() {
  const std::u32string_view content = trim_blanks(line_);
  if (!content.starts_with(U'[') || content.find(U']') != content.size() - 1) return;
  line_[line_.find(U'[')] = U' ';
  line_[line_.find(U']')] = U' ';
}

std::optional<SheetRow> SheetReader::next_record() {
  std::optional<JsonRecord> record = first_record_ ? std::exchange(first_record_, {}) : json_->next(source_);
  if (!record) return std::nullopt;
  if (record->fields.size() > kMaxSheetColumns) refuse_wide_row(source_.place());
  SheetRow row;
  if (json_fields_.empty()) {
    for (const auto& [path, text] : record->fields) {
      json_fields_.push_back(path);
      row.push_back({decode_bytes(path), record->line});
    }
    first_record_ = std::move(record);
    return row;
  }
  for (const std::string& path : json_fields_)
    row.push_back({std::u32string(trim_blanks(decode_bytes(record->fields[path]))), record->line});
  return row;
}

std::optional<SheetRow> SheetReader::next() {
  while (!json_) {
    const std::u32string* const line = source_.peek(0);
    if (line == nullptr) return std::nullopt;
    if (!begun_ && !delimiter_kept_ && starts_json(*line)) {
      json_.emplace();
      break;
    }
    line_ = source_.next_line().value();
    if (is_sheet_filler(line_)) continue;
    if (comments_allowed_ && is_sheet_comment(line_)) {
      if (use_comment_) use_comment_(line_, source_.place());
      continue;
    }
    blank_out_brackets();
    if (SheetRow row = read_row(); !row.empty()) {
      begun_ = true;
      return row;
    }
  }
  return next_record();
}

SheetRow cells_of_line(std::u32string_view line, const Place& place, char32_t delimiter) {
  std::u32string text(line);
  if (is_sheet_comment(text)) text[text.find(U'#')] = U' ';
  SheetReader sheet(TextSource::of_line(place, text));
  sheet.keep_delimiter(delimiter);
  try {
    return sheet.next().value_or(SheetRow());
  } catch (const Error&) {
    return {};
  }
}

SheetRow filled_cells(SheetRow row) {
  std::erase_if(row, [](const SheetCell& cell) { return cell.text.empty(); });
  return row;
}

bool same_cells(const SheetRow& one, const SheetRow& other) {
  return std::ranges::equal(
      one, other, {}, [](const SheetCell& cell) { return fold_token(cell.text); },
      [](const SheetCell& cell) { return fold_token(cell.text); });
}

bool labels_summary(const SheetCell& cell) {
  constexpr std::size_t kLongestLabel = 20;
  if (cell.text.size() < 3 || cell.text.size() > kLongestLabel || is_digit(cell.text.back())) return false;
  std::vector<std::string> words = plain_words(cell.text);
  std::erase_if(words, [](const std::string& word) {
    return is_listed(" grand sub sous general generale cards ", word);
  });
  return words.size() == 1 && is_listed(
                                  " total totals totaux totale totali tot subtotal sum sums somme somma mean "
                                  "average moyenne media ",
                                  words[0]);
}

}  // namespace refait
