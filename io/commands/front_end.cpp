#include "io/commands/front_end.hpp"

#include <utility>

#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait::commands {

void FrontEnd::print(Report report) {
  const Output to = output();
  to.keeper != nullptr ? to.keeper->keep("", std::move(report)) : to.write(render(report, style()));
}

Warn FrontEnd::warnings() {
  return [this](std::string_view message) { warn(message); };
}

std::string with_flags(std::string message) {
  const auto add = [&message](std::string_view phrase, std::string_view flag) {
    if (const std::size_t at = message.rfind(phrase); at != std::string::npos)
      message.insert(at + phrase.size(), fmt::format(" ({})", flag));
  };
  add(remedy::kMemoryLimit, "--max-memory");
  add(remedy::kTimeLimit, "--max-seconds");
  add(remedy::kSeries, "refait series");
  add(remedy::kBurn, "--burn");
  add(remedy::kEnglish, "--lang en");
  add(remedy::kFrench, "--lang fr");
  add(remedy::kItalian, "--lang it");
  add(remedy::kEncoding, "--encoding NAME");
  add(remedy::kAudit, "refait audit");
  add(remedy::kReadAsLog, "--log");
  add(remedy::kListOfShoes, "table build --from");
  add(remedy::kBuildTable, "refait table build");
  add(remedy::kForce, "--force");
  add(remedy::kShards, "--shard");
  add(remedy::kClearCache, "refait cache clear");
  add(remedy::kPlot, "--plot");
  add(remedy::kNoSample, "--sample 0");
  add(remedy::kSevenCards, "--cards 7");
  return message;
}

}  // namespace refait::commands
