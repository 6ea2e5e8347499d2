// The comment that heads a tracker's log, since 7C or a seventh ace means nothing without it. Its words are
// part of the stored format.
#pragma once

#include "io/notation/house_settings.hpp"
#include "io/notation/log_entries.hpp"
#include "io/text/text_source.hpp"

namespace refait {

// What every taille of a log starts from, and how its cards are written.
struct LogStart {
  Shoe fresh;
  Language language = Language::english;
};

// What the user chose, and a heading therefore does not supply.
struct GivenStart {
  bool shoe = false;
  bool burn = false;
  bool language = false;
};

// It names only the rules that are not the defaults.
std::string first_line_of_log(const Shoe& fresh, Language language, const Rules& rules = {});

bool is_first_line(const Token& comment);

// Where a first line stands: where it supplied the house, between tailles, or among the cards of one.
enum class FirstLineAt { top, between, inside };

// Whether the comment is one. Refuses another language or starting shoe and, unless it is at the top, another
// house or a taille that goes on.
bool heed_first_line(const Token& comment, const CardReading& reading, FirstLineAt where);

// The options that a log's heading supplies. A log without one supplies none.
class FirstLine {
 public:
  // Leaves every line to be read.
  static FirstLine of(TextSource& log);
  static FirstLine of(const Token& comment);

  [[nodiscard]] bool exists() const { return !text_.empty(); }
  [[nodiscard]] std::int64_t line() const { return place_.line; }

  // Throws InputError for a heading that was damaged.
  [[nodiscard]] LogStart start(LogStart asked, const GivenStart& given) const;

  [[nodiscard]] std::vector<Setting> rules() const;
  [[nodiscard]] Rules rules_under(const HouseSettings& asked) const;

  // Throws InputError unless it leads to the house in force.
  void check_house(const HasRules& has_rules, bool has_burn = true) const;

 private:
  [[nodiscard]] Shoe shoe() const;
  [[nodiscard]] std::optional<Counts> counts(std::string_view label) const;

  std::string text_;
  Place place_;
};

// What a request says of a taille, before a log's first line supplies the rest.
struct TailleAsked {
  LogStart start{};
  GivenStart given{};
  HouseSettings house{};

  // For a reader of logs, all of whose first lines must lead to the rules that are `used`.
  [[nodiscard]] HasRules has_rules(const Rules& used) const;
};

}  // namespace refait
