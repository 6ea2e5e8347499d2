#include "io/commands/track_session.hpp"

#include "io/commands/common_options.hpp"
#include "io/commands/rule_options.hpp"
#include "io/commands/shoe_options.hpp"
#include "io/store/log_file.hpp"

namespace refait::commands {
namespace {

LineTracker open_tracker(const Arguments& arguments, FrontEnd& front_end, const House& house) {
  const PositionText text = read_shoe_options(arguments, front_end, house);
  const Shoe fresh = read_fresh_shoe(text);
  const auto path = read_log_path(arguments);
  return {fresh, text.language, path ? std::make_unique<LogFile>(*path, read_encoding(arguments)) : nullptr,
          text.warn};
}

}  // namespace

TrackSession::TrackSession(const Arguments& arguments, FrontEnd& front_end)
    : encoding_(read_encoding(arguments)),
      house_(read_house(arguments)),
      context_(arguments, front_end),
      tracker_(open_tracker(arguments, front_end, house_)) {}

TrackState TrackSession::state() {
  const Rules& rules = house_.rules;
  return {tracker_.taille(), tracker_.odds(rules, context_.options()),
          tracker_.prison(rules, context_.options()), rules, tracker_.language()};
}

}  // namespace refait::commands
