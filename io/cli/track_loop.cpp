#include "io/cli/track_loop.hpp"

#include <utility>

#include "io/cli/prompt.hpp"
#include "io/commands/track_session.hpp"
#include "state/format.hpp"

namespace refait::cli {

using namespace commands;

void track_at_prompt(TrackSession& session, FrontEnd& front_end) {
  LineTracker& tracker = session.tracker();
  bool first = true;
  const auto show = [&](const TrackAnswer& answer) {
    front_end.output().write(
        track_lines(answer, session.state(), front_end.style(), std::exchange(first, false)));
  };
  Prompt prompt(session.encoding());
  if (tracker.resumed()) front_end.tell(Gravity::information, "resumed from the log");
  if (prompt.at_terminal()) {
    front_end.tell(Gravity::information, "type the cards as they are dealt, or help");
    show({});
  }
  while (const auto line = prompt.read(fmt::format("{}> ", name(tracker.taille().rows().next_row())))) {
    session.heed_first_line(*line, prompt.place());
    TrackAnswer answer = tracker.obey(*line, prompt.place());
    if (answer.request == TrackAnswer::Request::quit) break;
    if (answer.error) {
      front_end.tell(Gravity::error, *answer.error + ". Nothing has changed.");
      answer.error = with_flags(*answer.error);
    }
    show(answer);
  }
  // From a pipe each answer belongs to a line, so the starting point is shown only if there was none.
  if (first) show({});
}

}  // namespace refait::cli
