#include "io/commands/solve_options.hpp"

#include "io/store/cache_file.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::commands {

namespace {

std::string file_name(std::string_view option, const std::string& path) {
  if (path.empty()) throw InputError(fmt::format("{}: the file's name is empty", option));
  return path;
}

}  // namespace

Options plot_options() {
  return {{"--plot", "FILE", "Draw a picture with gnuplot: FILE.svg, FILE.png or FILE.pdf"},
          {"--plot-size", "WxH", "Its size, in pixels or with a unit: 1200x800, 16x10cm or 6x4in"}};
}

std::optional<PlotFile> read_plot(const Arguments& arguments) {
  arguments.allow_only_with("--plot", {"--plot-size"});
  const auto path = arguments.text("--plot");
  if (!path) return std::nullopt;
  const auto size = arguments.text("--plot-size");
  return PlotFile(*path, size ? std::optional(parse_image_size("--plot-size", *size)) : std::nullopt);
}

Options solve_options() {
  return {
      {"--engine", "auto|recursion|polynomial", "Which engine solves (default auto: the cheaper)"},
      {"--cache",
       "FILE",
       "Keep solved states here (default ~/.cache/refait/states.sqlite)",
       {FileAccess::database_written, "the cache", "--no-cache"}},
      {"--table",
       "FILE",
       "Answer from this lookup table, or a folder of them, where it can; it may be repeated",
       {.access = FileAccess::database_read, .or_folder = true},
       true},
      {"--max-memory", "SIZE", "Refuse work that needs more memory (default 4GiB)"},
  };
}

Options urn_solve_options() {
  return join({solve_options(),
               {{"--threads", "N", "Threads to use (default: every core)"},
                {"--max-seconds", "S", "Refuse work that is expected to take longer (default 3600)"}}});
}

Engine read_engine(const Arguments& arguments) {
  return static_cast<Engine>(arguments.choice("--engine", "auto|recursion|polynomial"));
}

std::uint64_t read_max_memory(const Arguments& arguments) {
  return arguments.bytes("--max-memory").value_or(kDefaultMaxMemory);
}

int read_urn_threads(const Arguments& arguments) {
  return static_cast<int>(arguments.integer("--threads", 1, kMaxUrnThreads).value_or(0));
}

double read_max_seconds(const Arguments& arguments, double otherwise) {
  const auto seconds = arguments.fraction("--max-seconds");
  return seconds ? seconds->get_d() : otherwise;
}

std::optional<std::string> read_file_name(const Arguments& arguments, std::string_view name) {
  const auto path = arguments.text(name);
  return path ? std::optional(file_name(name, *path)) : std::nullopt;
}

std::optional<std::string> read_cache_path(const Arguments& arguments) {
  auto path = read_file_name(arguments, "--cache");
  return path ? path : default_cache_path();
}

SolveContext::SolveContext(const Arguments& arguments, FrontEnd& front_end) {
  options_.engine = read_engine(arguments);
  options_.max_memory = read_max_memory(arguments);
  options_.progress = front_end.progress("solving");
  if (!arguments.has("--no-cache")) {
    if (const auto path = read_cache_path(arguments)) {
      store_ = front_end.cache(*path);
    } else {
      front_end.warn("going on without the cache: HOME is not set; give --cache FILE or --no-cache");
    }
  }
  for (const std::string& path : arguments.texts("--table")) tables_.add(file_name("--table", path));
  options_.store = store_.get();
  options_.table = tables_.unless_empty();
}

}  // namespace refait::commands
