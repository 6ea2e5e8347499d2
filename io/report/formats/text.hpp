// A result as people read it: lines and aligned tables, whose numbers obey --digits and --exact.
#pragma once

#include <gmpxx.h>

#include <array>
#include <concepts>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/report/formats/style.hpp"
#include "io/text/separated.hpp"

namespace refait {

class Cell {
 public:
  // Words, aligned left. Implicit, so that a row can be written as a list.
  Cell(const char* words);
  Cell(std::string_view words);
  Cell(std::string words);
  template <std::integral Integer>
  Cell(Integer number) : Cell(figure(std::to_string(number))) {}

  // Out of line, like Value's.
  Cell(const Cell&);
  Cell(Cell&&) noexcept;
  Cell& operator=(const Cell&);
  Cell& operator=(Cell&&) noexcept;
  ~Cell();

  // These show `places` decimals unless --digits says otherwise, and the fraction under --exact.
  static Cell decimal(const mpq_class& number, int places = 9);
  static Cell signed_decimal(const mpq_class& number, int places = 9);
  static Cell scientific(const mpq_class& number, int places = 3);

  // These look the same in every style, so they go beside a decimal rather than instead of one.
  static Cell percent(const mpq_class& share, int places = 4);
  static Cell signed_percent(const mpq_class& share, int places = 4);
  static Cell bar(const mpq_class& share_of_width, int width);
  static Cell figure(std::string number);  // already written; aligned right

  [[nodiscard]] bool is_number() const { return kind_ != Kind::words; }
  [[nodiscard]] std::string render(const Style& style) const;

 private:
  enum class Kind { words, figure, decimal, signed_decimal, scientific };
  Cell(Kind kind, const mpq_class& number, int places);

  Kind kind_ = Kind::words;
  std::string text_;
  mpq_class number_;
  int places_ = 0;
};

using Cells = std::vector<Cell>;

// These cells, and then one for each item.
template <class Range, class Show>
Cells row_of(Cells cells, const Range& items, const Show& show) {
  for (const auto& item : items) cells.push_back(show(item));
  return cells;
}

inline Cells chance_row(Cell label, const mpq_class& chance, int places = 9) {
  std::array cells{std::move(label), Cell::decimal(chance, places), Cell::percent(chance)};
  return {std::move_iterator(cells.begin()), std::move_iterator(cells.end())};  // a list would copy them
}

// The table that Text::row describes. It keeps only the text of each row, so a long one takes about the
// memory of its output.
class TextTable {
 public:
  explicit TextTable(const Style& style) : style_(style) {}

  void add(const Cells& row);
  // Hands over each line, with its newline, and starts a new table.
  void take_lines(const std::function<void(std::string_view)>& use);

 private:
  struct Column {
    std::size_t width = 0;
    bool numbers = false;
  };

  const Style& style_;
  std::vector<Column> columns_;
  std::deque<char> rows_;  // a tab ends each cell and a newline each row, since no cell holds either
};

class Text {
 public:
  struct Entry {
    bool is_row;
    Cells cells;
  };

  Text& line(Cells pieces);  // written one after the other
  Text& blank() { return line({}); }

  // Consecutive rows form one table, indented, with aligned columns. A column that holds a number is
  // aligned right, its heading included.
  Text& row(Cells cells);

  Text& append(const Text& more);

  [[nodiscard]] std::string render(const Style& style) const;
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

 private:
  std::vector<Entry> entries_;
};

}  // namespace refait
