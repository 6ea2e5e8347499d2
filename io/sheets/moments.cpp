#include "io/sheets/moments.hpp"

#include <algorithm>
#include <chrono>
#include <span>

#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

constexpr std::int64_t kSecondsInHour = 3600;
constexpr std::int64_t kSecondsInDay = 24 * kSecondsInHour;
constexpr std::int64_t kLongestBreak = 6 * kSecondsInHour;

constexpr std::array<std::string_view, 12> kMonthNames{" january janvier gennaio",
                                                       " february fevrier febbraio",
                                                       " march mars marzo",
                                                       " april avril aprile",
                                                       " may mai maggio",
                                                       " june juin giugno",
                                                       " july juillet luglio",
                                                       " august aout agosto",
                                                       " september septembre settembre",
                                                       " october octobre ottobre",
                                                       " november novembre",
                                                       " december decembre dicembre"};

// The last three are dates only in a column of dates.
constexpr std::array<std::string_view, 20> kDateShapes{
    "Y-9-9", "Y/9/9", "Y.9.9", "9/9/Y", "9.9.Y", "9-9-Y", "9/9/9", "9.9.9", "9-M-Y", "9-M-9",
    "9MY",   "9M.Y",  "M9Y",   "9-M",   "9M",    "M9",    "M.9",   "9-9-9", "9/9",   "9.9"};

// A letter for each part of the text, with its number: 9 for up to three digits, Y for four, L for more, M
// for a month, a and p for am and pm, h for itself and w for any other word.
struct MomentShape {
  explicit MomentShape(std::u32string_view text) {
    text = text.substr(0, 4 * kLongestQuote);
    const auto is_letter = [](char32_t mark) {
      return ((mark | 32) >= U'a' && (mark | 32) <= U'z') || mark >= U'À';
    };
    for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
      if (is_digit(text[start])) {
        std::int64_t number = text[start] - U'0';
        for (; end < text.size() && is_digit(text[end]) && end - start < 15; ++end)
          number = 10 * number + text[end] - U'0';
        add(end - start < 4 ? '9' : end - start == 4 ? 'Y' : 'L', number);
      } else if (is_letter(text[start])) {
        while (end < text.size() && is_letter(text[end])) ++end;
        for (const std::string& word : plain_words(text.substr(start, end - start))) add_word(word);
      } else if (std::u32string_view(U":/.-").find(text[start]) != std::u32string_view::npos) {
        add(static_cast<char>(text[start]), 0);
      }
    }
  }

  void add(char letter, std::int64_t number) {
    letters += letter;
    numbers.push_back(number);
  }

  void add_word(const std::string& word) {
    const auto* const month = std::ranges::find_if(kMonthNames, [&](std::string_view names) {
      return names.find(' ' + word) != std::string_view::npos;
    });
    if (word.size() > 2 && month != kMonthNames.end()) return add('M', month - kMonthNames.begin() + 1);
    if (!is_listed(" st nd rd th er of ", word)) add(is_listed(" am pm p h ", word) ? word[0] : 'w', 0);
  }

  // Where the first of these shapes stands, and how long it is.
  [[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> find(
      std::span<const std::string_view> shapes) const {
    for (const std::string_view shape : shapes) {
      if (const std::size_t at = letters.find(shape); at != std::string::npos) return {{at, shape.size()}};
    }
    return std::nullopt;
  }

  std::string letters;
  std::vector<std::int64_t> numbers;
};

std::int64_t day_number(std::int64_t year, std::int64_t month, std::int64_t day) {
  using namespace std::chrono;
  if (month > 12) std::swap(month, day);
  const year_month first(std::chrono::year(static_cast<int>(year)),
                         std::chrono::month(std::clamp<std::int64_t>(month, 1, 12)));
  return sys_days(first / 1).time_since_epoch().count() + day;
}

std::optional<std::array<std::int64_t, 2>> day_in(const MomentShape& shape) {
  const auto found = shape.find(kDateShapes);
  if (!found) return std::nullopt;
  std::vector<std::int64_t> small;
  std::optional<std::int64_t> year;
  std::optional<std::int64_t> month;
  for (std::size_t at = found->first; at < found->first + found->second; ++at) {
    if (shape.letters[at] == '9') small.push_back(shape.numbers[at]);
    if (shape.letters[at] == 'Y') year = shape.numbers[at];
    if (shape.letters[at] == 'M') month = shape.numbers[at];
  }
  if (small.size() > (month ? 1 : 2)) year = 2000 + small.back();
  const auto on = [&](std::int64_t in, std::int64_t day) { return day_number(year.value_or(2001), in, day); };
  if (month) return {{on(*month, small[0]), on(*month, small[0])}};
  const bool year_first = shape.letters[found->first] == 'Y';
  return {{year_first ? on(small[0], small[1]) : on(small[1], small[0]), on(small[0], small[1])}};
}

}  // namespace

void Moment::read(std::u32string_view cell, bool of_time) {
  static constexpr std::array<std::string_view, 6> kTimeShapes{"9:9:9", "9:9", "9h9", "9h", "9a", "9p"};
  MomentShape shape(cell);
  if (of_time && shape.letters == "9.9" && shape.numbers[2] < 60) shape.letters[1] = ':';
  if (const auto found = shape.find(kTimeShapes); found && !second) {
    const auto [at, size] = *found;
    const char half = shape.letters[at + (size == 2 ? 1 : size)];
    std::int64_t hours = shape.numbers[at];
    if (half == 'a' || half == 'p') hours = hours % 12 + (half == 'p' ? 12 : 0);
    may_be_pm = half != 'a' && half != 'p' && hours <= 12;
    second = hours * kSecondsInHour + (size > 2 ? shape.numbers[at + 2] * 60 : 0) +
             (size > 4 ? shape.numbers[at + 4] : 0);
    shape.letters.replace(at, size, size, 'w');
  }
  if (day || (of_time && shape.letters == "9.9")) return;
  day = day_in(shape);
  if (day) return;
  // A long number counts days in a spreadsheet, and seconds elsewhere.
  const std::int64_t count = shape.letters.starts_with('L') ? shape.numbers[0] : 0;
  if (count >= 1'000'000'000) {
    const std::int64_t seconds = count >= 1'000'000'000'000 ? count / 1000 : count;
    day = {seconds / kSecondsInDay, seconds / kSecondsInDay};
    second = seconds % kSecondsInDay;
  } else if (!of_time) {
    const auto far = static_cast<std::int64_t>(std::hash<std::u32string>()(fold_token(cell)) >> 2);
    day = {count > 0 ? count : far, count > 0 ? count : far};
  }
}

bool Moment::may_follow(const Moment& before, bool any_hour) const {
  const auto days_apart = [&](std::int64_t days) {
    return (*day)[0] - (*before.day)[0] == days || (*day)[1] - (*before.day)[1] == days;
  };
  const bool same_day = !day || !before.day || days_apart(0);
  if (!same_day && !days_apart(1) && !days_apart(-364)) return false;  // a date may have no year
  if (!second || !before.second || (same_day && any_hour)) return true;
  const std::int64_t dial = may_be_pm && before.may_be_pm ? kSecondsInDay / 2 : kSecondsInDay;
  const std::int64_t later = *second % dial - *before.second % dial;
  return (later + dial) % dial <= kLongestBreak && (same_day || later < 0);
}

bool has_date(std::u32string_view text) {
  return MomentShape(text).find(std::span(kDateShapes).first(kDateShapes.size() - 3)).has_value();
}

}  // namespace refait
