#pragma once

#include "io/requests/track_session.hpp"

namespace refait::cli {

// Answers each line of standard input, until it ends or the user quits.
void track_at_prompt(requests::TrackSession& session, requests::Context& context);

}  // namespace refait::cli
