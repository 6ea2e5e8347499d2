#include "io/commands/shoe_options.hpp"

#include <unistd.h>

#include "io/commands/common_options.hpp"
#include "io/notation/house_settings.hpp"
#include "io/notation/unicode.hpp"
#include "io/store/text_file.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::commands {
namespace {

TextSource open_option(const char* option, const std::string& value, const Encoding& encoding) {
  const bool names_file = value.find_first_of("./") != std::string::npos && access(value.c_str(), F_OK) == 0;
  if (value == "-" || (names_file && !value.starts_with('@'))) {
    refuse_at({option},
              fmt::format("to read from {}, put @ in front of it", quote_token(decode_bytes(value))));
  }
  return open_argument(option, value, encoding);
}

}  // namespace

void check_standard_input_is_read_once(const Arguments& arguments) {
  std::string_view reader;
  for (const char* option :
       {"--seen", "--counts", "--remaining", "--noir", "--rouge", "--log", "FILE", "--rules", "RULES"}) {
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

void read_packs_and_burn(const Arguments& arguments, const House& house, PositionText& text) {
  const auto packs = arguments.text("--packs");
  text.packs = !packs                        ? house.packs
               : names_endless_packs(*packs) ? std::nullopt
                                             : arguments.integer("--packs", 1, kMaxPacks);
  text.burn = arguments.integer("--burn", 0, kMaxCards).value_or(house.burn);
}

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
  return static_cast<Language>(arguments.choice("--lang", "en|fr|it"));
}

std::optional<std::string> read_log_path(const Arguments& arguments) {
  auto path = arguments.text("--log");
  if (path && path->starts_with('@')) path->erase(0, 1);
  if (path && path->empty()) throw InputError("--log: the file's name is empty");
  return path;
}

TextInput text_input(const Arguments& arguments, const char* option) {
  const auto value = arguments.text(option);
  if (!value) return {};
  if (value->starts_with('@') && arguments.attached(value->substr(1)))
    return {option, text_opener(arguments, value->substr(1))};
  return {option, [option, value, encoding = read_encoding(arguments)] {
            return open_option(option, *value, encoding);
          }};
}

PositionText read_shoe_options(const Arguments& arguments, FrontEnd& front_end, const House& house) {
  arguments.allow_only_one_of({"--counts", "--remaining", "--packs"});
  arguments.allow_only_one_of({"--counts", "--remaining", "--seen"});
  check_standard_input_is_read_once(arguments);
  PositionText text{.counts = text_input(arguments, "--counts"),
                    .remaining = text_input(arguments, "--remaining"),
                    .seen = text_input(arguments, "--seen"),
                    .language = read_language(arguments),
                    .warn = front_end.warnings()};
  read_packs_and_burn(arguments, house, text);
  return text;
}

PositionText read_position_options(const Arguments& arguments, FrontEnd& front_end, const House& house) {
  PositionText text = read_shoe_options(arguments, front_end, house);
  text.noir = text_input(arguments, "--noir");
  text.rouge = text_input(arguments, "--rouge");
  std::vector<std::string> paths = arguments.texts("FILE");
  if (const auto log = read_log_path(arguments)) paths.push_back(*log);
  for (const std::string& path : paths) {
    // A mistyped name is refused before any work. Opening every file now would disturb a named pipe.
    if (!arguments.attached(path) && access(path.c_str(), R_OK) != 0) open_text(path);
    text.logs.push_back(text_opener(arguments, path));
  }
  return text;
}

}  // namespace refait::commands
