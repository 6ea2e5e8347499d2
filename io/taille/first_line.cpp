#include "io/taille/first_line.hpp"

#include <algorithm>

#include "io/text/field_types.hpp"
#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr std::string_view kHeadingStart = "# refait log: ";
constexpr std::string_view kColoursInPart = " (colours in part)";
constexpr std::size_t kMostRulesNamed = 100;
constexpr std::array kHeadingMustMatch{"--lang", "--packs", "counts", "black", "red"};

// As it was before a web page or a word processor spaced it.
std::string with_plain_spaces(std::u32string text) {
  std::ranges::replace_if(text, is_blank, U' ');
  const auto doubled =
      std::ranges::unique(text, [](char32_t one, char32_t next) { return one == U' ' && next == U' '; });
  return to_utf8(text.erase(doubled.begin() - text.begin()));
}

// The word after an option's name; empty if the option is absent.
std::string heading_value(const std::string& heading, std::string_view option) {
  const std::size_t found = heading.find(fmt::format("{} ", option));
  if (found == std::string::npos) return {};
  const std::size_t start = found + option.size() + 1;
  std::string value = heading.substr(start, heading.find_first_of(" \t;\"", start) - start);
  value.erase(value.find_last_not_of(',') + 1);  // a spreadsheet's empty cells
  return value;
}

// What a heading says, whole but fit for a terminal.
std::string quote_heading(std::string_view heading) {
  constexpr std::size_t kLongestHeading = 400;
  std::string words(heading.substr(kHeadingStart.size(), kLongestHeading));
  words.erase(words.find_last_not_of(" \t,;\"") + 1);
  std::ranges::replace_if(words, [](unsigned char letter) { return letter < ' ' || letter > '~'; }, '?');
  return fmt::format("'{}'", words);
}

std::string heading_of(Language language) {
  return fmt::format("{}--lang {}", kHeadingStart, name(language));
}

std::string heading_list(std::string_view label, const Counts& counts) {
  return fmt::format(" {} {}", label,
                     separated(counts, ",", [](auto count) { return std::to_string(count); }));
}

Counts counts_of_colour(const Shoe& shoe, Colour colour) {
  Counts counts{};
  for (int value = 1; value <= kValues; ++value) counts[value - 1] = shoe.known_of_colour(value, colour);
  return counts;
}

// The suits are not known, so this shoe refuses fewer cards than the one described, but has its odds.
Shoe shoe_described(std::optional<std::int64_t> packs, const Counts& counts, const Counts& black,
                    const Counts& red) {
  Shoe shoe = packs ? Shoe::of_packs(*packs) : Shoe();
  for (int value = 1; value <= kValues; ++value) {
    const auto bring = [&](Colour colour, std::int64_t from, std::int64_t to) {
      const Card card = Card::coloured(value, colour);
      if (to > from) shoe.add(card, to - from);
      if (to < from) shoe.take(card, from - to);
    };
    bring(Colour::black, shoe.known_of_colour(value, Colour::black), black[value - 1]);
    bring(Colour::red, shoe.known_of_colour(value, Colour::red), red[value - 1]);
    bring(Colour::unknown, shoe.counts()[value - 1], counts[value - 1]);
  }
  return shoe;
}

std::string shoe_words(const Shoe& fresh) {
  if (fresh.is_infinite()) return " --packs inf";
  std::string words;
  if (fresh.packs()) words += fmt::format(" --packs {}", *fresh.packs());
  if (fresh.burn() > 0) words += fmt::format(" --burn {}", fresh.burn());
  if (fresh.packs() && fresh.counts() == counts_of_packs(*fresh.packs())) return words;
  words += heading_list("from counts", fresh.counts());
  const Counts black = counts_of_colour(fresh, Colour::black);
  const Counts red = counts_of_colour(fresh, Colour::red);
  if (black != Counts{} || red != Counts{}) words += heading_list("black", black) + heading_list("red", red);
  // Cards of unknown colour, some of which were then seen, leave more to say than these counts can.
  const auto negative = [](std::int64_t count) { return count < 0; };
  if (std::ranges::any_of(black, negative) || std::ranges::any_of(red, negative))
    return words.append(kColoursInPart);
  const Shoe described = shoe_described(fresh.packs(), fresh.counts(), black, red);
  return described.colour_key() == fresh.colour_key() ? words : words.append(kColoursInPart);
}

std::string rules_words(const Rules& rules) {
  std::string words;
  for (const Setting& setting : settings_of(rules))
    words += fmt::format(" --{} {}", setting.key, setting.value.word());
  return words;
}

}  // namespace

std::string first_line_of_log(const Shoe& fresh, Language language, const Rules& rules) {
  return heading_of(language) + shoe_words(fresh) + rules_words(rules);
}

bool is_first_line(const Token& comment) {
  return comment.text.size() >= kHeadingStart.size() &&
         with_plain_spaces(comment.text.substr(0, 2 * kHeadingStart.size())).starts_with(kHeadingStart);
}

bool heed_first_line(const Token& comment, const CardReading& reading, FirstLineAt where) {
  if (!is_first_line(comment)) return false;
  const std::string written = with_plain_spaces(comment.text);
  const std::string given =
      reading.fresh ? first_line_of_log(*reading.fresh, reading.language) : heading_of(reading.language);
  const auto differs = [&](std::string_view option) {
    return (reading.fresh || option == "--lang") &&
           heading_value(written, option) != heading_value(given, option);
  };
  const auto contrast = [&] {
    return say("the log was kept with {}, not {}", quote_heading(written), quote_heading(given));
  };
  if (std::ranges::any_of(kHeadingMustMatch, differs)) {
    refuse_at(comment.place, say("{}; give the shoe and language that it names", contrast()));
  }
  if (where == FirstLineAt::inside)
    refuse_at(comment.place,
              "another log starts here; put 'shuffle' above if it starts a taille, or else remove this line");
  if (where != FirstLineAt::top)
    FirstLine::of(comment).check_house(reading.has_rules, !differs("--burn") && reading.use != CardUse::seen);
  if (differs("--burn")) {
    reading.warn(at(comment.place, say("{}; it is read with the burn now given", contrast())));
  }
  return true;
}

FirstLine FirstLine::of(const Token& comment) {
  FirstLine heading;
  heading.text_ = with_plain_spaces(comment.text);
  heading.place_ = {comment.place.source, comment.place.line};
  return heading;
}

FirstLine FirstLine::of(TextSource& log) {
  for (std::size_t ahead = 0; const std::u32string* const line = log.peek(ahead); ++ahead) {
    const auto first = TokenReader(*line, log.place_ahead(ahead)).next();
    if (!first || fold_token(first->text).starts_with(U"sep=")) continue;
    if (!first->is_comment()) break;
    if (is_first_line(*first)) return of(*first);
  }
  return {};
}

std::optional<Counts> FirstLine::counts(std::string_view label) const {
  const std::string list = heading_value(text_, label);
  if (list.empty()) return std::nullopt;
  const std::vector<std::int64_t> numbers = parse_integers(list, 0, kMaxCards);
  if (numbers.size() != kValues) throw InputError(say("{} needs {} numbers", label, kValues));
  Counts counts{};
  std::ranges::copy(numbers, counts.begin());
  return counts;
}

Shoe FirstLine::shoe() const {
  const std::string named = heading_value(text_, "--packs");
  if (named == "inf") return Shoe::infinite();
  if (text_.find(kColoursInPart) != std::string::npos)
    throw InputError("this line does not give all the colours of its shoe; give the shoe that it names");
  const auto packs = named.empty() ? std::nullopt : std::optional(parse_integer(named, 1, kMaxPacks));
  if (const auto left = counts("counts"))
    return shoe_described(packs, *left, counts("black").value_or(Counts{}), counts("red").value_or(Counts{}));
  if (!packs) throw InputError("this line names no shoe; give it the number of packs, or remove it");
  return Shoe::of_packs(*packs);
}

LogStart FirstLine::start(LogStart asked, const GivenStart& given) const {
  if (!exists()) return asked;
  blame_place(place_, [&] {
    if (!given.language)
      asked.language = static_cast<Language>(
          types::Choice::read({heading_value(text_, "--lang")}, types::Choice(kLanguageCodes)));
    const std::string kept_burn = heading_value(text_, "--burn");
    const std::int64_t burn = given.burn          ? asked.fresh.burn()
                              : kept_burn.empty() ? 0
                                                  : parse_integer(kept_burn, 0, kMaxCards);
    if (!given.shoe) asked.fresh = shoe();
    asked.fresh.add_burn(std::max<std::int64_t>(burn - asked.fresh.burn(), 0));
  });
  return asked;
}

// An option that is not known is handed on too, to be refused.
std::vector<Setting> FirstLine::rules() const {
  std::vector<Setting> named;
  for (std::size_t at = 0; (at = text_.find(" --", at)) != std::string::npos;) {
    at += 3;
    const std::size_t end = text_.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", at);
    const std::string key = text_.substr(at, std::min(end - at, kLongestQuote));
    if (is_listed(" lang packs burn ", key)) continue;
    const std::string value = heading_value(text_, "--" + key);
    // Earlier releases wrote the whole stake as 1.
    named.push_back({key,
                     {key == "premium" && value == "1" ? "100%" : value},
                     {.source = place_.source, .line = place_.line, .key = key}});
    if (named.size() > kMostRulesNamed) refuse_at(place_, "this line names too many rules");
  }
  return named;
}

void FirstLine::check_house(const HasRules& has_rules, bool has_burn) const {
  if (!exists() || (has_burn && (!has_rules || has_rules(*this)))) return;
  refuse_at(place_, say("the log was kept with {}, but other rules or another burn are in force; give the "
                        "rules to use for all, "
                        "or read it by itself with this line first",
                        quote_heading(text_)));
}

Rules FirstLine::rules_under(const HouseSettings& asked) const {
  if (asked.rules_are_whole || !exists()) return asked.rules();
  HouseSettings whole = asked;
  whole.fill_in(rules());
  return whole.rules();
}

HasRules TailleAsked::has_rules(const Rules& used) const {
  if (house.rules_are_whole) return {};
  return [asked = house, used](const FirstLine& line) {
    return rules_words(line.rules_under(asked)) == rules_words(used);
  };
}

}  // namespace refait
