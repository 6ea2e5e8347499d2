// The options that describe a shoe and a coup in progress.
#pragma once

#include "io/commands/command.hpp"
#include "io/notation/position_text.hpp"

namespace refait::commands {

// Each group holds the one before it.
Options language_options();
Options fresh_shoe_options();
Options position_options();

Language read_language(const Arguments& arguments);

// Cards or counts, typed or in an @FILE.
TextInput text_input(const Arguments& arguments, const char* option);

// The value of --log, with or without an `@`.
std::optional<std::string> read_log_path(const Arguments& arguments);

void check_standard_input_is_read_once(const Arguments& arguments);

// The options override the house.
void read_packs_and_burn(const Arguments& arguments, const House& house, PositionText& text);

// The options of fresh_shoe_options().
PositionText read_shoe_options(const Arguments& arguments, FrontEnd& front_end, const House& house = {});

// Those, the rows, and the logs of the operand FILE and of --log.
PositionText read_position_options(const Arguments& arguments, FrontEnd& front_end, const House& house = {});

}  // namespace refait::commands
