#include "io/commands/log_options.hpp"

#include "io/commands/rule_options.hpp"
#include "io/commands/shoe_options.hpp"
#include "state/format.hpp"

namespace refait::commands {

LogOptions::LogOptions(const Arguments& arguments) : settings_(read_house_settings(arguments)) {
  const auto has = [&](const char* option) { return arguments.has(option); };
  given_ = {.shoe = std::ranges::any_of(std::array{"--packs", "--seen", "--counts", "--remaining"}, has) ||
                    !settings_.place_of("packs").empty(),
            .burn = has("--burn") || !settings_.place_of("burn").empty(),
            .language = has("--lang")};
  if (!has("--rules")) over_heading_ = rule_settings(arguments);
}

Rules LogOptions::rules(const LogHeading& heading) const {
  if (!over_heading_) return settings_.house().rules;
  HouseSettings settings;
  for (const Setting& setting : heading.rules()) settings.apply(setting);
  for (const Setting& setting : *over_heading_) settings.apply(setting);
  return settings.house().rules;
}

void LogOptions::warn_of_other_rules(std::span<OpenText> logs, const Rules& used, const Warn& warn) const {
  for (OpenText& open : logs) {
    open = [options = *this, used = settings_of(used), open, warn] {
      TextSource log = open();
      const LogHeading heading = LogHeading::of(log);
      if (heading.exists() && settings_of(options.rules(heading)) != used)
        warn(fmt::format("{} was kept under other rules, which are not used here", log.name()));
      return log;
    };
  }
}

PositionText read_position_under_rules(const Arguments& arguments, FrontEnd& front_end, const House& house) {
  PositionText text = read_position_options(arguments, front_end, house);
  // A rules file replaces the log's rules, and may be a pipe that cannot be read again.
  if (!text.logs.empty() && !arguments.has("--rules"))
    LogOptions(arguments).warn_of_other_rules(text.logs, house.rules, text.warn);
  return text;
}

}  // namespace refait::commands
