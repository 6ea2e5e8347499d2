// What a simulation shows, draws and records. Its estimates obey the style's digits but, not being exact,
// ignore its wish for fractions.
#pragma once

#include <vector>

#include "io/report/formats/chart.hpp"
#include "io/report/formats/report.hpp"
#include "io/report/formats/stream.hpp"
#include "solver/counting/simulation.hpp"
#include "state/say.hpp"

namespace refait {

Report simulation_report(const SimulationPlan& plan, const SimulationRun& run, const Style& style);
Text simulation_text(const SimulationPlan& plan, const SimulationRun& run, const Style& style);
std::vector<Chart> simulation_charts(const SimulationPlan& plan, const SimulationRun& run);

std::optional<Message> doubt_about_ramp(const SimulationPlan& plan, const Simulation& simulation);

// A notice if the run is partial; the shoe and the seed; and the rules, unless they are the usual ones.
std::vector<std::string> simulation_heading(const SimulationPlan& plan, const SimulationRun& run);

// Writes a header at once, and then a row of CSV for each coup that it is given.
UseStudied record_writer(const SimulationPlan& plan, Style style, WriteOutput write);

// Whether a file that starts so was written by one.
bool starts_like_records(std::string_view start);

}  // namespace refait
