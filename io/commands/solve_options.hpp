// The options that commands which solve have in common: the plot, and how to solve.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/commands/command.hpp"
#include "io/plot/plot_file.hpp"
#include "io/store/table_set.hpp"
#include "solver/coup_odds.hpp"

namespace refait::commands {

// Read the plot before the work, so that a bad path or a missing gnuplot costs no time, and draw it before
// printing, so that a failure leaves standard output empty.
Options plot_options();
std::optional<PlotFile> read_plot(const Arguments& arguments);

// --engine, --cache, --table and --max-memory.
Options solve_options();

// Those, and --threads and --max-seconds, for the commands that take any targets.
Options urn_solve_options();

Engine read_engine(const Arguments& arguments);
std::uint64_t read_max_memory(const Arguments& arguments);
int read_urn_threads(const Arguments& arguments);
double read_max_seconds(const Arguments& arguments, double otherwise = kDefaultMaxSeconds);

// Refuses an empty name, which is what an unset shell variable gives.
std::optional<std::string> read_file_name(const Arguments& arguments, std::string_view name);

// --cache, or else the default. Nothing if there is no home folder.
std::optional<std::string> read_cache_path(const Arguments& arguments);

// The cache and the tables that the options name, open.
class SolveContext {
 public:
  SolveContext(const Arguments& arguments, FrontEnd& front_end);

  // Valid while the context lives.
  [[nodiscard]] const SolveOptions& options() const { return options_; }

 private:
  std::shared_ptr<StateStore> store_;
  TableSet tables_;
  SolveOptions options_;
};

}  // namespace refait::commands
