// Numbers and some letters are cards, so columns without a header would be dealt. This tells when text
// without one looks like columns.
#pragma once

#include <optional>
#include <vector>

#include "io/notation/card_words.hpp"
#include "io/text/place.hpp"

namespace refait {

// The heading under which every word is a card, whatever the layout.
inline constexpr std::u32string_view kOnlyCardsHeading = U"only cards";

struct ColumnDoubt {
  Place place;
  Message words;              // the cause and the remedy
  bool beyond_chance = true;  // false if chance could well have laid out plain cards so

  // For when the text is read all the same.
  [[nodiscard]] Message warning() const;
};

// The first words of a line, as far as their kind.
struct LineShape {
  struct Word {
    enum class Kind { number, letter, suited, vague, other };

    Kind kind = Kind::other;
    std::int64_t number = 0;
    Card card{};
    bool begins_cell = false;
    std::int64_t column = 0;
  };

  std::vector<Word> words{};
  Place place{};
  bool is_score = false;  // two points or totals, with or without a result
  bool delimited = false;
};

// No words for an empty line, a comment, or cards with `shuffle` or `burn`.
LineShape shape_of_line(std::u32string_view line, const Place& place, Language language);

// What one line shows, wherever it stands.
std::optional<ColumnDoubt> doubt_line(const LineShape& line, Language language);

// Whether more lines could make doubt_lines() suspicious of a text that starts with these.
bool needs_more_lines(const std::vector<LineShape>& lines);

// What the first lines of a text show together.
std::optional<ColumnDoubt> doubt_lines(const std::vector<LineShape>& lines, Language language);

}  // namespace refait
