// A taille as the page shows it: the protocol's `Taille`, apart from its log.
#pragma once

#include "io/report/reports.hpp"

namespace refait::web {

Value taille_data(const Journal& journal, const TrackAnswer& answer, const std::vector<Setting>& rules);

}  // namespace refait::web
