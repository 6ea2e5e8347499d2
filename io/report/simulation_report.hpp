#pragma once

#include <vector>

#include "io/report/chart.hpp"
#include "io/report/report.hpp"
#include "solver/counting/simulation.hpp"

namespace refait {

// It takes the style because estimates obey --digits but, not being exact, ignore --exact.
Report simulation_report(const SimulationPlan& plan, const Simulation& simulation, const Style& style);

std::vector<Chart> simulation_charts(const SimulationPlan& plan, const Simulation& simulation);

}  // namespace refait
