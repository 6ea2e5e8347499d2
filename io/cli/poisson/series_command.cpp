#include <algorithm>

#include "io/cli/input/shoe_options.hpp"
#include "io/cli/plot_option.hpp"
#include "io/cli/poisson/poisson_commands.hpp"
#include "io/cli/poisson/series_report.hpp"
#include "io/cli/poisson/solve_each.hpp"
#include "io/cli/solve_context.hpp"
#include "io/store/text_file.hpp"
#include "io/taille/log_reader.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

constexpr int kDefaultSeriesOrder = 10;
constexpr std::size_t kMaxRunDownCoups = 10'000;

struct CoupStart {
  std::int64_t taille;
  std::int64_t number;
  Urn urn;
};

struct SeriesShoes {
  Urn urn;
  std::vector<CoupStart> coups{};
};

// The log is read once, since it may be a pipe.
SeriesShoes read_series_shoes(const Arguments& arguments, Console& console) {
  const auto path = read_log_path(arguments);
  if (!path) return {read_urn(arguments, console)};
  std::vector<CoupStart> coups;
  const auto note = [&coups](const LoggedCoup& coup) {
    if (coups.size() == kMaxRunDownCoups) {
      throw LimitError(fmt::format("--log: past the limit of {} coups for the series", kMaxRunDownCoups));
    }
    coups.push_back({coup.taille, coup.number, coup.before.shoe.urn()});
  };
  LogReader log(read_fresh_shoe(arguments, console), read_language(arguments), warnings_to(console));
  log.read(open_text(*path), note, note);
  Situation position = has_rows(arguments) ? log.dealing().position() : Situation{log.dealing().shoe()};
  deal_rows(arguments, console, position);
  const Urn left = position.shoe.urn();
  if (left.size() == 0 && !coups.empty()) {
    console.warn("the log leaves no card, so the full series is for the shoe before its last coup");
    return {coups.back().urn, coups};
  }
  if (log.dealing().open_coup()) {
    console.warn("the log ends inside a coup; the full series is for new rows from the cards now left");
  }
  return {left, coups};
}

ExitCode run_series(const Arguments& arguments, Console& console) {
  const auto order =
      static_cast<int>(arguments.integer("--order", 1, kMaxSeriesOrder).value_or(kDefaultSeriesOrder));
  const Targets targets = read_targets_or_refait(arguments);
  const auto plot = read_plot(arguments);
  const SeriesShoes shoes = read_series_shoes(arguments, console);
  const SolveContext context(arguments, console);

  const Series series = solve_series(shoes.urn, targets, order, context.options());
  const RunDown run_down =
      solve_each(shoes.coups, context.options(), [&](const CoupStart& coup, const SolveOptions& options) {
        return CoupSeries{coup.taille, coup.number, coup.urn,
                          solve_series(coup.urn, targets, std::min(order, kRunDownOrders), options)};
      });
  if (plot) {
    std::vector<Chart> charts{error_by_order_chart(series)};
    if (!run_down.empty()) charts.push_back(run_down_chart(run_down));
    plot->draw(charts);
  }
  console.print(series_report(shoes.urn, targets, series, arguments.has("--log") ? &run_down : nullptr));
  return ExitCode::done;
}

}  // namespace

Command series_command() {
  return {"series", "Poisson's approximation series, term by term against the exact chance",
          "refait series --order 5",
          join({position_options(),
                {{"--order", "K", "The number of terms (default 10, at most 500)"},
                 {"--targets", "X[,X']", "The totals that one or two rows must hit (default 31,31)"}},
                plot_options(),
                solve_options()}),
          run_series};
}

}  // namespace refait::cli
