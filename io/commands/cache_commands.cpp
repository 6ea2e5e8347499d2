#include "io/commands/solve_options.hpp"
#include "io/report/storage_report.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait::commands {
namespace {

ExitCode act_on_cache(const Arguments& arguments, FrontEnd& front_end, CacheInfo (*act)(const std::string&),
                      std::string_view verdict) {
  const auto path = read_cache_path(arguments);
  if (!path) throw InputError("there is no default cache, since HOME is not set; give --cache FILE");
  try {
    front_end.print(cache_report(*path, act(*path), verdict));
  } catch (const DamagedFile& damage) {
    throw FileError(fmt::format("{}; {} makes it anew", damage.what(), remedy::kClearCache));
  }
  return ExitCode::done;
}

ExitCode run_cache_info(const Arguments& arguments, FrontEnd& front_end) {
  return act_on_cache(arguments, front_end, count_cache, "");
}

ExitCode run_cache_verify(const Arguments& arguments, FrontEnd& front_end) {
  return act_on_cache(arguments, front_end, verify_cache, "Every state passes its checksum.");
}

ExitCode run_cache_clear(const Arguments& arguments, FrontEnd& front_end) {
  return act_on_cache(arguments, front_end, clear_cache, "The cache is cleared.");
}

}  // namespace

Command cache_command() {
  const Options options{{"--cache",
                         "FILE",
                         "The cache (default ~/.cache/refait/states.sqlite)",
                         {FileAccess::database_written, "the cache"}}};
  return {
      .name = "cache",
      .summary = "Look after the cache of solved states",
      .example = "refait cache info",
      .subcommands = {
          {"info", "Show where the cache is and what it holds", "refait cache info", options, run_cache_info},
          {"verify", "Check every state against its checksum", "refait cache verify", options,
           run_cache_verify},
          {"clear", "Empty the cache", "refait cache clear --cache states.sqlite", options, run_cache_clear},
      }};
}

}  // namespace refait::commands
