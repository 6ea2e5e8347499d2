#pragma once

#include "io/commands/front_end.hpp"

namespace refait::cli {

// Answers each line of standard input, until it ends or the user quits.
void track_at_prompt(commands::TrackSession& session, commands::FrontEnd& front_end);

}  // namespace refait::cli
