// The options that a log's heading completes.
#pragma once

#include <span>

#include "io/commands/command.hpp"
#include "io/notation/position_text.hpp"

namespace refait::commands {

class LogOptions {
 public:
  explicit LogOptions(const Arguments& arguments);

  // For its packs and burn. Its rules may still lack what only a heading gives.
  [[nodiscard]] const House& house() const { return settings_.unchecked(); }
  [[nodiscard]] const GivenStart& given() const { return given_; }

  // The heading supplies the rules that no option gives, unless a rules file was asked for.
  [[nodiscard]] Rules rules(const LogHeading& heading = {}) const;

  // Each of these logs will warn, when it is opened, if its heading would have made the rules other than
  // these.
  void warn_of_other_rules(std::span<OpenText> logs, const Rules& used, const Warn& warn) const;

 private:
  HouseSettings settings_;
  std::optional<std::vector<Setting>> over_heading_;  // nothing with a rules file
  GivenStart given_;
};

// As read_position_options, for a command that has the house's rules and takes none from a log.
PositionText read_position_under_rules(const Arguments& arguments, FrontEnd& front_end, const House& house);

}  // namespace refait::commands
