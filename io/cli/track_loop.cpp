#include "io/cli/track_loop.hpp"

#include <utility>

#include "io/cli/prompt.hpp"

#include "io/requests/request.hpp"
#include "state/format.hpp"

namespace refait::cli {

using namespace requests;

void track_at_prompt(TrackSession& session, Context& context) {
  bool first = true;
  const auto show = [&](const TrackAnswer& answer) {
    context.output().write(
        track_lines(answer, session.state(), context.manner.style, std::exchange(first, false)));
  };
  Prompt prompt(context.manner.encoding);
  if (session.journal().can_undo()) context.tell(Level::information, "resumed from the log");
  if (prompt.at_terminal()) {
    context.tell(Level::information, "type the cards as they are dealt, or help");
    show({});
  }
  while (const auto line =
             prompt.read(fmt::format("{}> ", name(session.journal().taille().rows().next_row())))) {
    session.heed_first_line(*line, prompt.place());
    TrackAnswer answer;
    try {
      answer = session.enter(*line, prompt.place());
    } catch (const Error& error) {
      if (ending_of(error) == Ending::bad_file) throw;
      context.tell(Level::error, say("{}. Nothing has changed.", error.message()));
      if (!prompt.at_terminal()) session.go_on_without(*line);
      answer.line = prompt.place().line;
      answer.error = error.message().text(context.spelling());
    }
    if (answer.wanted == TrackAnswer::Wanted::quit) break;
    show(answer);
  }
  // From a pipe each answer belongs to a line, so the starting point is shown only if there was none.
  if (first) show({});
}

}  // namespace refait::cli
