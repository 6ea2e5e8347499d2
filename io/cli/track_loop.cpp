#include "io/cli/track_loop.hpp"

#include <utility>

#include "io/cli/prompt.hpp"
#include "io/commands/track_session.hpp"
#include "state/format.hpp"

namespace refait::cli {

void track_at_prompt(TrackSession& session, Console& console) {
  LineTracker& tracker = session.tracker();
  bool first = true;
  const auto show = [&](const TrackAnswer& answer) {
    console.write(track_lines(answer, session.state(), console.style(), std::exchange(first, false)));
  };
  Prompt prompt(session.encoding());
  if (tracker.resumed()) console.tell(Gravity::information, "resumed from the log");
  if (prompt.at_terminal()) {
    console.tell(Gravity::information, "type the cards as they are dealt, or help");
    show({});
  }
  while (const auto line = prompt.read(fmt::format("{}> ", name(tracker.taille().rows().next_row())))) {
    TrackAnswer answer = tracker.obey(*line, prompt.place());
    if (answer.request == TrackAnswer::Request::quit) break;
    if (answer.error) {
      console.tell(Gravity::error, *answer.error + ". Nothing has changed.");
      answer.error = with_flags(*answer.error);
    }
    show(answer);
  }
  // From a pipe each answer belongs to a line, so the starting point is shown only if there was none.
  if (first) show({});
}

}  // namespace refait::cli
