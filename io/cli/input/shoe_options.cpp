#include "io/cli/input/shoe_options.hpp"

#include <unistd.h>

#include "io/notation/cards.hpp"
#include "io/notation/counts.hpp"
#include "io/notation/unicode.hpp"
#include "io/store/text_file.hpp"
#include "io/taille/log_reader.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

void check_shoe_options(const Arguments& arguments) {
  read_language(arguments);  // refuses a bad one, even if no card is read
  arguments.allow_only_one_of({"--counts", "--remaining", "--packs"});
  arguments.allow_only_one_of({"--counts", "--remaining", "--seen"});
  std::string_view reader;
  for (const char* option : {"--seen", "--counts", "--remaining", "--noir", "--rouge", "--log", "FILE"}) {
    for (const std::string& value : arguments.texts(option)) {
      if (value != "@-" && value != "-") continue;
      if (!reader.empty()) {
        throw InputError(
            fmt::format("{} and {} cannot both read standard input; give a file", reader, option));
      }
      reader = option;
    }
  }
}

TextSource option_source(const Arguments& arguments, const char* option) {
  const std::string value = arguments.text(option).value_or("");
  const bool names_file = value.find_first_of("./") != std::string::npos && access(value.c_str(), F_OK) == 0;
  if (value == "-" || (names_file && !value.starts_with('@'))) {
    refuse_at({option},
              fmt::format("to read from {}, put @ in front of it", quote_token(decode_bytes(value))));
  }
  return open_argument(option, value);
}

Shoe read_packs(const Arguments& arguments) {
  const std::u32string word = fold_token(decode_bytes(arguments.text("--packs").value_or("")));
  if (word == U"inf" || word == U"infinite" || word == U"∞") return Shoe::infinite();
  return Shoe::of_packs(arguments.integer("--packs", 1, kMaxPacks).value_or(kDefaultPacks));
}

std::int64_t read_burn(const Arguments& arguments) {
  return arguments.integer("--burn", 0, kMaxCards).value_or(0);
}

void warn_of_large_burn(const Urn& urn, Console& console) {
  if (urn.burn <= urn.size()) return;
  console.warn(fmt::format("the burn of {} is more than the {} cards left, so none can be dealt", urn.burn,
                           urn.size()));
}

Shoe describe_shoe(const Arguments& arguments, Console& console) {
  check_shoe_options(arguments);
  Shoe shoe;
  if (arguments.has("--counts")) {
    shoe = Shoe::of_counts(read_counts(option_source(arguments, "--counts"), warnings_to(console)));
  } else if (arguments.has("--remaining")) {
    read_option_cards(arguments, "--remaining", console,
                      [&shoe](const Card& card, std::int64_t copies) { shoe.add(card, copies); });
  } else {
    shoe = read_packs(arguments);
    read_option_cards(arguments, "--seen", console,
                      [&shoe](const Card& card, std::int64_t copies) { shoe.take(card, copies); });
  }
  shoe.add_burn(read_burn(arguments));
  if (shoe.is_infinite() && (arguments.has("--seen") || read_burn(arguments) > 0)) {
    console.warn("--packs inf puts every card back, so --seen and --burn change nothing");
  }
  return shoe;
}

}  // namespace

Options language_options() {
  return {{"--lang", "en|fr|it", "The language of the cards (default en); 7C is black in en, else red"}};
}

Options fresh_shoe_options() {
  return join({{
                   {"--packs", "N|inf", "Full packs in the shoe (default 6); inf draws with replacement"},
                   {"--seen", "CARDS", "Cards gone from those packs, such as \"Kh 7r 2 ?\"; or @FILE"},
                   {"--counts", "X1,...,X10", "Instead: the cards left of each value, ace first; or @FILE"},
                   {"--remaining", "CARDS", "Instead: the cards left; or @FILE"},
                   {"--burn", "N", "Unseen cards that will never be dealt"},
               },
               language_options()});
}

Options position_options() {
  return join({fresh_shoe_options(),
               {
                   {"--log", "FILE", "The taille so far, in dealing order"},
                   {"--noir", "CARDS", "The noir row so far, in order"},
                   {"--rouge", "CARDS", "The rouge row so far, in order"},
               }});
}

Language read_language(const Arguments& arguments) {
  return static_cast<Language>(arguments.choice("--lang", {"en", "fr", "it"}));
}

std::optional<std::string> read_log_path(const Arguments& arguments) {
  auto path = arguments.text("--log");
  if (path && path->starts_with('@')) path->erase(0, 1);
  if (path && path->empty()) throw InputError("--log: the file's name is empty");
  return path;
}

// A failed export leaves an empty file, which would pass for a fresh shoe.
void read_option_cards(const Arguments& arguments, const char* option, Console& console,
                       const std::function<void(const Card&, std::int64_t)>& use) {
  TextSource source = option_source(arguments, option);
  const std::string name = source.name();
  bool empty_file = source.is_file();
  for_each_card(std::move(source), read_language(arguments), [&](const Card& card, std::int64_t copies) {
    empty_file = false;
    use(card, copies);
  });
  if (empty_file) console.warn(fmt::format("{}: {} holds no cards", option, name));
}

Warn warnings_to(Console& console) {
  return [&console](std::string_view message) { console.warn(message); };
}

Shoe read_fresh_shoe(const Arguments& arguments, Console& console) {
  Shoe shoe = describe_shoe(arguments, console);
  warn_of_large_burn(shoe.urn(), console);
  return shoe;
}

bool has_rows(const Arguments& arguments) { return arguments.has("--noir") || arguments.has("--rouge"); }

void deal_rows(const Arguments& arguments, Console& console, Situation& position) {
  for (const Row row : {Row::noir, Row::rouge}) {
    read_option_cards(arguments, row == Row::noir ? "--noir" : "--rouge", console,
                      [&](const Card& card, std::int64_t copies) {
                        for (; copies > 0; --copies) position.deal(row, card);
                      });
  }
}

Situation read_position(const Arguments& arguments, Console& console) {
  Situation position{describe_shoe(arguments, console)};
  if (const auto path = read_log_path(arguments)) {
    LogReader log(position.shoe, read_language(arguments), warnings_to(console));
    log.read(open_text(*path));
    position = log.dealing().position();
  }
  deal_rows(arguments, console, position);
  warn_of_large_burn(position.shoe.urn(), console);
  return position;
}

Urn read_urn(const Arguments& arguments, Console& console) {
  if (!arguments.has("--counts") || arguments.has("--log") || has_rows(arguments))
    return read_position(arguments, console).shoe.urn();
  check_shoe_options(arguments);
  Urn urn{read_urn_counts(option_source(arguments, "--counts"), warnings_to(console)), read_burn(arguments)};
  warn_of_large_burn(urn, console);
  return urn;
}

}  // namespace refait::cli
