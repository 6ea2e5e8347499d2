#include "io/commands/track_session.hpp"

#include <unistd.h>

#include "io/commands/common_options.hpp"
#include "io/commands/shoe_options.hpp"
#include "io/store/log_file.hpp"

namespace refait::commands {

TrackSession::TrackSession(const Arguments& arguments, FrontEnd& front_end)
    : encoding_(read_encoding(arguments)),
      brief_(arguments.has("--brief")),
      options_(arguments),
      context_(arguments, front_end),
      tracker_(open_tracker(arguments, front_end)) {}

LineTracker TrackSession::open_tracker(const Arguments& arguments, FrontEnd& front_end) {
  const PositionText text = read_shoe_options(arguments, front_end, options_.house());
  warn_ = text.warn;
  const LogStart asked{read_fresh_shoe(text), text.language};
  const auto path = read_log_path(arguments);
  // Without a log to complete them, bad rules are refused before one is made.
  if (!path || access(path->c_str(), F_OK) != 0) rules_ = options_.rules();
  if (!path) return LineTracker(unlogged_start_.emplace(asked), nullptr, warn_);
  auto log = std::make_unique<LogFile>(*path, encoding_);
  TextSource lines = log->read();
  const LogHeading heading = LogHeading::of(lines);
  rules_ = options_.rules(heading);
  return LineTracker(heading.start(asked, options_.given()), std::move(log), warn_, rules_);
}

void TrackSession::heed_first_line(std::u32string_view line, const Place& place) {
  const auto asked = std::exchange(unlogged_start_, std::nullopt);
  if (!asked) return;
  TextSource source = TextSource::of_line(place, line);
  const LogHeading heading = LogHeading::of(source);
  if (!heading.exists()) return;
  rules_ = options_.rules(heading);
  tracker_ = LineTracker(heading.start(*asked, options_.given()), nullptr, warn_);
}

TrackState TrackSession::state() {
  return {tracker_.taille(),
          tracker_.odds(rules_, context_.options()),
          tracker_.prison(rules_, context_.options()),
          rules_,
          tracker_.language(),
          brief_};
}

}  // namespace refait::commands
