#pragma once

#include "io/cli/console.hpp"

namespace refait::cli {

// Answers each line of standard input, until it ends or the user quits.
void track_at_prompt(commands::TrackSession& session, Console& console);

}  // namespace refait::cli
