#include "io/notation/rules_file.hpp"

// Malformed text can fail the library's assertions, which NDEBUG would turn into assumptions. Without them
// its parser refuses that text.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include <algorithm>
#include <set>
#include <vector>

#include "io/text/field_types.hpp"
#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "state/offer.hpp"
#include "state/pay_table.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// Each dot of a key is a level of the parser's recursion.
constexpr std::ptrdiff_t kMostDotsInLine = 200;

// toml++ up to 3.4 has undefined behaviour where it asks whether a letter such as é is a blank. So it is
// given such characters in a private plane, which it tests correctly, and they are moved back in what it
// returns.
constexpr char32_t kPrivatePlane = 0xF0000;

bool is_moved_for_toml(char32_t character) {
  return (character > 0xA0 && character < 0xD800) || (character >= 0xE000 && character < 0xFFFE);
}

std::string for_toml(std::u32string line) {
  for (char32_t& character : line) {
    if (character >= 0xA0 && is_blank(character)) character = U' ';
    if (is_moved_for_toml(character)) character += kPrivatePlane;
  }
  return to_utf8(line);
}

std::string from_toml(std::string_view text) {
  std::u32string letters = decode_bytes(text);
  for (char32_t& character : letters) {
    if (character > kPrivatePlane && is_moved_for_toml(character - kPrivatePlane)) character -= kPrivatePlane;
  }
  return to_utf8(letters);
}

constexpr std::string_view kDescribingKeys =
    " name label title casino house table date source description note notes comment remarks nom nome ";

struct TomlEntry {
  std::string name;  // as written
  std::string key;   // with - for _
  const toml::node* node;
  Place place;
};

class RulesReader {
 public:
  explicit RulesReader(TextSource& source) : name_(source.name()) {
    std::size_t characters = 0;
    while (auto line = source.next_line()) {
      characters += line->size() + 1;
      if (characters > kMaxRulesCharacters)
        refuse_at(source.place(), say("a rules file may have at most {} characters", kMaxRulesCharacters));
      if (!trim_blanks(*line).starts_with(U'#') && std::ranges::count(*line, U'.') > kMostDotsInLine)
        refuse_at(source.place(), say("a line may have at most {} dots", kMostDotsInLine));
      lines_.push_back(std::move(*line));
    }
  }

  [[nodiscard]] RulesFile read() const {
    const toml::table file = parse();
    RulesFile rules;
    HouseSettings checked;
    for (const TomlEntry& entry : entries_of(file, "", true)) {
      if (is_listed(kDescribingKeys, entry.key) && entry.node->is_value()) continue;
      if (entry.key != "side-bets") {
        checked.fill_in({rules.settings.emplace_back(setting_of(entry, *entry.node))});
        continue;
      }
      if (!entry.node->is_table())
        refuse_at(entry.place, "each side bet needs a name, as in [[side-bets.NAME]]");
      for (std::size_t bets = 0;
           const TomlEntry& bet : entries_of(*entry.node->as_table(), entry.name + '.', false)) {
        blame_place(bet.place, [&] { check_own_side_bets(++bets); });
        rules.side_bets.push_back(side_bet_of(bet, entry.name + '.' + bet.name));
      }
    }
    return rules;
  }

 private:
  [[nodiscard]] Place place_of(std::int64_t line, std::u32string_view key) const {
    const std::string quoted = quote_token(key);
    return {.source = name_, .line = line, .key = quoted.substr(1, quoted.size() - 2)};
  }

  [[nodiscard]] toml::table parse() const {
    std::string text;
    for (const std::u32string& line : lines_) text += for_toml(line) + '\n';
    try {
      return toml::parse(text);
    } catch (const toml::parse_error& error) {
      const std::size_t number = std::clamp<std::size_t>(error.source().begin.line, 1, lines_.size());
      const std::u32string_view line = trim_blanks(lines_[number - 1]);
      const std::size_t equals = line.find(U'=');
      std::string cause = from_toml(error.description());
      std::ranges::replace_if(cause, [](unsigned char byte) { return byte < ' ' || byte > '~'; }, '?');
      refuse_at(place_of(static_cast<std::int64_t>(number), trim_blanks(line.substr(0, equals))),
                say("this is not valid TOML ({}); write each key once, as in burn = 5, with "
                    "straight quotes round "
                    "anything but a plain number, as in premium = \"1%\"",
                    cause.substr(0, 200)));
    }
  }

  // In the order of the file.
  [[nodiscard]] std::vector<TomlEntry> entries_of(const toml::table& table, const std::string& path,
                                                  bool of_keys) const {
    std::vector<std::pair<const toml::key*, const toml::node*>> pairs;
    for (const auto& [key, node] : table) pairs.emplace_back(&key, &node);
    std::ranges::sort(pairs, std::less(), [](const auto& pair) { return pair.first->source().begin; });
    std::vector<TomlEntry> entries;
    std::set<std::string> keys;
    for (const auto& [key, node] : pairs) {
      const std::string name = from_toml(key->str());
      TomlEntry& entry = entries.emplace_back(
          TomlEntry{name, name, node, place_of(key->source().begin.line, decode_bytes(path + name))});
      if (of_keys) std::ranges::replace(entry.key, '_', '-');
      if (!keys.insert(entry.key).second)
        refuse_at(entry.place, "this key is given twice, with - and with _");
    }
    return entries;
  }

  // A decimal is taken as it is written, since a double would round it.
  [[nodiscard]] Setting setting_of(const TomlEntry& entry, const toml::node& node) const {
    std::string value;
    if (const auto* text = node.as_string()) {
      value = from_toml(text->get());
    } else if (const auto* whole = node.as_integer()) {
      value = std::to_string(whole->get());
    } else if (node.is_floating_point()) {
      const auto [line, column] = node.source().begin;
      const std::u32string_view rest = std::u32string_view(lines_.at(line - 1)).substr(column - 1);
      value = to_utf8(rest.substr(0, rest.find_first_of(U" \t,#]}")));
      std::erase_if(value, [](char letter) { return letter == '_' || letter == '+'; });
    } else {
      value = node.is_boolean() ? (node.as_boolean()->get() ? "true" : "false")
              : node.is_array() ? "[…]"
                                : "…";
    }
    return {entry.key, {value}, entry.place};
  }

  // One value, or a list of them.
  template <class Read>
  [[nodiscard]] auto alternatives(const TomlEntry& condition, const Read& read) const {
    std::set<std::invoke_result_t<Read, Given>> values;
    const auto add = [&](const toml::node& node) {
      blame_place(condition.place, [&] { values.insert(read(setting_of(condition, node).value)); });
    };
    if (const toml::array* const list = condition.node->as_array()) {
      std::for_each(list->begin(), list->end(), add);
    } else {
      add(*condition.node);
    }
    return values;
  }

  static Outcome parse_outcome(const Given& given) {
    return kOutcomes.at(types::Choice::read({folded_word(given)}, types::Choice("noir|rouge|tie|refait")));
  }

  [[nodiscard]] Clause clause_of(const toml::table& table, const std::string& path,
                                 const Place& place) const {
    const auto ten_from = [](int least) {
      return [least](const Given& given) {
        return static_cast<int>(parse_integer(given.text("a number"), least, least + kValues - 1));
      };
    };
    Clause clause;
    for (const TomlEntry& part : entries_of(table, path + '.', true)) {
      if (part.key == "pays") {
        blame_place(part.place,
                    [&] { clause.pays = read_pays(setting_of(part, *part.node).value, check_gain); });
      } else if (part.key == "noir" || part.key == "rouge") {
        (part.key == "noir" ? clause.noir : clause.rouge) = alternatives(part, ten_from(kRowTarget));
      } else if (part.key == "margin") {
        clause.margin = alternatives(part, ten_from(0));
      } else if (part.key == "outcome") {
        clause.outcome = alternatives(part, parse_outcome);
      } else {
        refuse_at(part.place,
                  "a side bet has no such key; its keys are pays, noir, rouge, margin and outcome, and "
                  "the house's other keys go above the first side bet");
      }
    }
    if (!table.contains("pays")) refuse_at(place, "this clause does not say what it pays; add a key pays");
    return clause;
  }

  [[nodiscard]] SideBet side_bet_of(const TomlEntry& entry, const std::string& path) const {
    blame_place(entry.place, [&] { check_side_bet_name(entry.name); });
    const std::u32string letters = decode_bytes(entry.name);
    if (quote_token(letters) != '\'' + entry.name + '\'' || std::ranges::any_of(letters, is_invisible) ||
        trim_blanks(letters) != letters)
      refuse_at(entry.place,
                say("a side bet's name has at most {} characters, all visible, and no blank at either end",
                    kLongestQuote));
    std::vector<const toml::table*> clauses{entry.node->as_table()};
    if (entry.node->is_array_of_tables()) {
      clauses.clear();
      for (const toml::node& clause : *entry.node->as_array()) clauses.push_back(clause.as_table());
    }
    if (clauses[0] == nullptr)
      refuse_at(entry.place, "a side bet is a table with a key pays, as under [[side-bets.NAME]]");
    PayTable pay_table;
    for (const toml::table* table : clauses) {
      const Place place = place_of(table->source().begin.line, decode_bytes(path));
      const Clause clause = clause_of(*table, path, place);
      blame_place(place, [&] { pay_table.add(clause); });
    }
    return {entry.name, pay_table.gains()};
  }

  std::string name_;
  std::vector<std::u32string> lines_;
};

}  // namespace

void RulesFile::fill_in(HouseSettings& house) const {
  house.fill_in(settings);
  house.house.rules.side_bets = side_bets;
  house.rules_are_whole = true;
}

RulesFile read_rules_file(TextSource source) { return RulesReader(source).read(); }

}  // namespace refait
