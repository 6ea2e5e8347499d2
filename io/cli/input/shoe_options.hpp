// The options that describe a shoe and a coup in progress.
#pragma once

#include <functional>

#include "io/cli/command.hpp"
#include "io/notation/card_words.hpp"
#include "io/notation/place.hpp"
#include "state/position.hpp"

namespace refait::cli {

// --packs, --seen, --counts, --remaining, --burn, --lang, --log, --noir and --rouge.
Options position_options();
Situation read_position(const Arguments& arguments, Console& console);

// The last step of read_position: --noir and --rouge.
bool has_rows(const Arguments& arguments);
void deal_rows(const Arguments& arguments, Console& console, Situation& position);

// As read_position's shoe, but --counts may give 1 to 100 values if no card is dealt from it.
Urn read_urn(const Arguments& arguments, Console& console);

// The cards of an option, typed or in an @FILE; none if it is absent.
void read_option_cards(const Arguments& arguments, const char* option, Console& console,
                       const std::function<void(const Card&, std::int64_t)>& use);

// --lang, for a command that reads cards but no shoe.
Options language_options();
Language read_language(const Arguments& arguments);

// The options but --log and the rows, and the shoe that they describe: where each taille of a log starts.
Options fresh_shoe_options();
Shoe read_fresh_shoe(const Arguments& arguments, Console& console);

// The value of --log, with or without an `@`.
std::optional<std::string> read_log_path(const Arguments& arguments);

// Passes a reader's warnings to the console.
Warn warnings_to(Console& console);

}  // namespace refait::cli
