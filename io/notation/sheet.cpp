#include "io/notation/sheet.hpp"

#include <algorithm>
#include <utility>

#include "io/notation/unicode.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

constexpr auto kNowhere = std::u32string::npos;

// Decimal commas can be as many as the cells, so commas win only when they are far more than the others.
char32_t find_delimiter(std::u32string_view line) {
  std::size_t commas = 0;
  std::size_t semicolons = 0;
  std::size_t tabs = 0;
  std::size_t bars = 0;
  bool quoted = false;
  for (const char32_t character : trim_blanks(line)) {
    quoted = quoted != (character == U'"');
    if (quoted) continue;
    commas += character == U',' ? 1 : 0;
    semicolons += character == U';' ? 1 : 0;
    bars += character == U'|' ? 1 : 0;
    tabs += character == U'\t' ? 1 : 0;
  }
  if (line.find(U",\t") != kNowhere || line.find(U";\t") != kNowhere) tabs = 0;
  const std::size_t most = std::max({semicolons, tabs, bars});
  if (commas > 2 * most) return U',';
  if (most == 0) return line.find(U'\t') != kNowhere && line.find(U'"') == kNowhere ? U'\t' : U' ';
  if (most == semicolons) return U';';
  return most == tabs ? U'\t' : U'|';
}

}  // namespace

SheetReader::SheetReader(TextSource source) : source_(std::move(source)) {}

bool SheetReader::at_delimiter() const {
  return delimiter_ == U' ' ? is_blank(line_[column_]) : line_[column_] == delimiter_;
}

void SheetReader::skip_padding() {
  const auto pads = [this](char32_t next) {
    return (is_blank(next) || is_invisible(next)) && (delimiter_ == U' ' || next != delimiter_);
  };
  while (column_ < line_.size() && pads(line_[column_])) ++column_;
}

void SheetReader::read_quoted(SheetCell& cell) {
  for (++column_;;) {
    const std::size_t quote = line_.find(U'"', column_);
    cell.text += std::u32string_view(line_).substr(column_, quote - column_);
    if (quote == kNowhere) {
      auto line = cell.text.size() < kMaxLineBytes ? source_.next_line() : std::nullopt;
      if (!line) refuse_at(place(cell), "this quote is never closed; add the closing \"");
      cell.text += U'\n';
      line_ = std::move(*line);
      column_ = 0;
      continue;
    }
    column_ = quote + 1;
    if (column_ == line_.size() || line_[column_] != U'"') return;
    cell.text += line_[column_++];
  }
}

SheetCell SheetReader::read_cell() {
  skip_padding();
  SheetCell cell{{}, source_.place().line, static_cast<std::int64_t>(column_) + 1};
  if (column_ < line_.size() && line_[column_] == U'"') read_quoted(cell);
  while (column_ < line_.size() && !at_delimiter()) cell.text += line_[column_++];
  cell.text = std::u32string(trim_blanks(cell.text));
  return cell;
}

SheetRow SheetReader::read_row() {
  if (!delimiter_kept_) delimiter_ = find_delimiter(line_);
  SheetRow row;
  for (column_ = 0; column_ <= line_.size(); ++column_) {
    if (row.size() == kMaxSheetColumns) {
      throw LimitError(
          fmt::format("{}: past the limit of {} cells in a row", source_.place().name(), kMaxSheetColumns));
    }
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

std::optional<SheetRow> SheetReader::next() {
  while (auto line = source_.next_line()) {
    line_ = std::move(*line);
    const std::u32string_view content = trim_blanks(line_);
    if (content == U"#" || (content.size() <= 5 && content.starts_with(U"sep="))) continue;
    // Without the space, `#1` is a shoe's name and `#` a column's.
    if (content.starts_with(U"# ")) {
      line_[line_.find(U'#')] = U' ';
      std::ranges::replace(line_, U'"', U' ');
      last_comment_ = read_row();
      continue;
    }
    blank_out_brackets();
    if (SheetRow row = read_row(); !row.empty()) return row;
  }
  return std::nullopt;
}

}  // namespace refait
