#include "io/sheets/sheet.hpp"

#include <csv.h>

#include <algorithm>
#include <utility>

#include "io/notation/tokens.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr auto kNowhere = std::u32string::npos;

[[noreturn]] void refuse_wide_row(const Place& place) {
  throw LimitError(at(place, say("past the limit of {} cells in a row", kMaxSheetColumns)));
}

// libcsv, which knows only ASCII, is offered a byte that UTF-8 never has wherever a cell might end.
class CsvCells {
 public:
  CsvCells() {
    csv_init(&parser_, CSV_STRICT);
    csv_set_delim(&parser_, static_cast<unsigned char>(kDelimiter));
    csv_set_space_func(&parser_, [](unsigned char) { return 0; });
  }
  ~CsvCells() { csv_free(&parser_); }
  CsvCells(const CsvCells&) = delete;
  CsvCells& operator=(const CsvCells&) = delete;

  // It gives a cell up at a stray quote, as in `"Le Touquet" late`, and the rest is kept as it stands.
  void feed(std::string_view bytes) {
    const std::size_t parsed =
        cell_ ? 0 : csv_parse(&parser_, bytes.data(), bytes.size(), keep, nullptr, &cell_);
    if (parsed == bytes.size()) return;
    if (!cell_) csv_fini(&parser_, keep, nullptr, &cell_);
    cell_.value().append(bytes.substr(parsed));
  }

  // Nothing inside quotes.
  std::optional<std::string> end_cell() {
    feed({&kDelimiter, 1});
    if (cell_) std::erase(*cell_, kDelimiter);
    return std::exchange(cell_, std::nullopt);
  }

  [[nodiscard]] std::size_t bytes_held() { return csv_get_buffer_size(&parser_); }

 private:
  static constexpr char kDelimiter = '\xFF';

  static void keep(void* bytes, std::size_t size, void* cell) {
    static_cast<std::optional<std::string>*>(cell)->emplace(
        std::string_view(static_cast<const char*>(bytes), size));
  }

  csv_parser parser_{};
  std::optional<std::string> cell_;
};

}  // namespace

bool is_sheet_filler(std::u32string_view line) {
  const std::u32string_view content = trim_blanks(line);
  return content.empty() || content == U"#" || (content.size() <= 7 && fold_token(content).find(U"sep=") < 2);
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

void SheetReader::refuse(const SheetCell& cell, const Message& cause) const {
  refuse_at(place(cell), say("{} {}", quote_token(cell.text), cause));
}

void SheetReader::pass_lines_before(std::int64_t line) {
  while (source_.place_ahead(0).line < line) {
    line_ = source_.next_line().value();
    const auto first = TokenReader(line_, {}).next();
    if (use_comment_ && first && first->is_comment()) use_comment_(line_, source_.place());
  }
}

SheetRow SheetReader::read_row() {
  if (!delimiter_kept_) delimiter_ = find_delimiter(line_);
  const auto parts_cells = [this](char32_t mark) {
    return delimiter_ == U' ' ? is_blank(mark) : mark == delimiter_;
  };
  const auto is_text = [&](char32_t letter) {
    return !trim_blanks({&letter, 1}).empty() || (delimiter_ != U' ' && letter == delimiter_);
  };
  CsvCells csv;
  SheetRow row;
  bool in_cell = false;
  for (auto next = line_.begin();;) {
    if (!std::exchange(in_cell, true)) {
      if (row.size() == kMaxSheetColumns) refuse_wide_row(source_.place());
      next = std::find_if(next, line_.end(), is_text);
      row.push_back(
          {{}, source_.place().line, next - line_.begin() + 1, next != line_.end() && *next == U'"'});
    }
    const auto end = std::find_if(next, line_.end(), parts_cells);
    csv.feed(to_utf8({next, end}));
    if (const auto cell = csv.end_cell()) {
      row.back().text = trim_blanks(decode_bytes(*cell));
      in_cell = false;
      if (end == line_.end()) break;
    } else if (end != line_.end()) {
      csv.feed(to_utf8({end, end + 1}));
    } else {
      auto line = csv.bytes_held() < kMaxLineBytes ? source_.next_line() : std::nullopt;
      if (!line) refuse_at(place(row.back()), "this quote is never closed; add the closing \"");
      csv.feed("\n");
      line_ = std::move(*line);
      next = line_.begin();
      continue;
    }
    next = end + 1;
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
  if (record->fields.empty()) refuse_at({source_.name(), record->line}, "this JSON object is empty");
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

}  // namespace refait
