#include "io/report/formats/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "io/report/formats/decimal.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

std::string plus_sign(const mpq_class& number) { return number > 0 ? "+" : ""; }

// Most cells are ASCII, and a Cell holds no control character.
std::size_t cell_width(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }) ? text.size()
                                                                                   : display_width(text);
}

}  // namespace

Cell::Cell(const char* words) : Cell(std::string(words)) {}
Cell::Cell(std::string_view words) : Cell(std::string(words)) {}
Cell::Cell(std::string words) : text_(std::move(words)) {
  // A label from a user's file must not move the cursor or break a table.
  std::ranges::replace_if(text_, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
}
Cell::Cell(Kind kind, const mpq_class& number, int places) : kind_(kind), number_(number), places_(places) {}

Cell::Cell(const Cell&) = default;
Cell::Cell(Cell&&) noexcept = default;
Cell& Cell::operator=(const Cell&) = default;
Cell& Cell::operator=(Cell&&) noexcept = default;
Cell::~Cell() = default;

Cell Cell::decimal(const mpq_class& number, int places) { return {Kind::decimal, number, places}; }
Cell Cell::signed_decimal(const mpq_class& number, int places) {
  return {Kind::signed_decimal, number, places};
}
Cell Cell::scientific(const mpq_class& number, int places) { return {Kind::scientific, number, places}; }

Cell Cell::percent(const mpq_class& share, int places) {
  return figure(rounded_decimal(share * 100, places) + '%');
}

Cell Cell::signed_percent(const mpq_class& share, int places) {
  return figure(plus_sign(share) + percent(share, places).text_);
}

Cell Cell::bar(const mpq_class& share_of_width, int width) {
  static constexpr std::array kEighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = static_cast<std::size_t>(std::clamp(share_of_width.get_d(), 0.0, 1.0) * width * 8);
  std::string blocks;
  for (std::size_t i = 0; i < eighths / 8; ++i) blocks += "█";
  return blocks + kEighths.at(eighths % 8);
}

Cell Cell::figure(std::string number) {
  Cell cell(std::move(number));
  cell.kind_ = Kind::figure;
  return cell;
}

std::string Cell::render(const Style& style) const {
  if (kind_ == Kind::words || kind_ == Kind::figure) return text_;
  const std::string sign = kind_ == Kind::signed_decimal ? plus_sign(number_) : "";
  if (style.exact) return sign + number_.get_str();
  const int places = style.digits.value_or(places_);
  return sign + (kind_ == Kind::scientific ? scientific_decimal(number_, places + 1)
                                           : rounded_decimal(number_, places));
}

void TextTable::add(const Cells& row) {
  columns_.resize(std::max(columns_.size(), row.size()));
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string text = row[i].render(style_);
    columns_[i] = {std::max(columns_[i].width, cell_width(text)), columns_[i].numbers || row[i].is_number()};
    rows_.insert(rows_.end(), text.begin(), text.end());
    rows_.push_back('\t');
  }
  rows_.push_back('\n');
}

void TextTable::take_lines(const std::function<void(std::string_view)>& use) {
  std::string line;
  std::string cell;
  auto column = columns_.begin();
  for (const char byte : rows_) {
    if (byte == '\t') {
      const std::size_t padding = column->width - cell_width(cell);
      line.append(column->numbers ? 2 + padding : 2, ' ').append(cell);
      if (!column->numbers) line.append(padding, ' ');
      cell.clear();
      ++column;
    } else if (byte == '\n') {
      use(line.erase(line.find_last_not_of(' ') + 1).append("\n"));
      line.clear();
      column = columns_.begin();
    } else {
      cell += byte;
    }
  }
  rows_.clear();
  columns_.clear();
}

Text& Text::line(Cells pieces) {
  entries_.push_back({false, std::move(pieces)});
  return *this;
}

Text& Text::row(Cells cells) {
  entries_.push_back({true, std::move(cells)});
  return *this;
}

Text& Text::append(const Text& more) {
  entries_.insert(entries_.end(), more.entries_.begin(), more.entries_.end());
  return *this;
}

std::string Text::render(const Style& style) const {
  std::string out;
  const auto write = [&out](std::string_view line) { out += line; };
  TextTable table(style);
  for (const Entry& entry : entries_) {
    if (entry.is_row) {
      table.add(entry.cells);
      continue;
    }
    table.take_lines(write);
    for (const Cell& piece : entry.cells) out += piece.render(style);
    out += '\n';
  }
  table.take_lines(write);
  return out;
}

}  // namespace refait
