#include "io/commands/track_session.hpp"

#include "io/commands/common_options.hpp"
#include "io/commands/rule_options.hpp"
#include "io/commands/shoe_options.hpp"
#include "io/store/log_file.hpp"

namespace refait::commands {

TrackSession::TrackSession(const Arguments& arguments, FrontEnd& front_end)
    : TrackSession(arguments, front_end, read_house_settings(arguments)) {}

TrackSession::TrackSession(const Arguments& arguments, FrontEnd& front_end, const HouseSettings& settings)
    : encoding_(read_encoding(arguments)),
      brief_(arguments.has("--brief")),
      rules_(settings.house().rules),
      context_(arguments, front_end),
      tracker_(open_tracker(arguments, front_end, settings)) {}

LineTracker TrackSession::open_tracker(const Arguments& arguments, FrontEnd& front_end,
                                       const HouseSettings& settings) {
  const PositionText text = read_shoe_options(arguments, front_end, settings.house());
  const LogStart asked{read_fresh_shoe(text), text.language};
  const auto path = read_log_path(arguments);
  if (!path) return LineTracker(asked, nullptr, text.warn);
  auto log = std::make_unique<LogFile>(*path, encoding_);
  TextSource lines = log->read();
  const LogHeading heading = LogHeading::of(lines);
  rules_ = rules_under_heading(arguments, rules_, heading);
  return LineTracker(heading.start(asked, given_start(arguments, settings)), std::move(log), text.warn,
                     rules_);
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
