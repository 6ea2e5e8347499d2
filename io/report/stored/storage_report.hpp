// The reports on the cache and on tables. They are built with the storage, not with the portable core.
#pragma once

#include <string>
#include <string_view>

#include "io/report/formats/report.hpp"
#include "io/store/cache/cache_file.hpp"
#include "io/store/tables/table_building.hpp"
#include "io/store/tables/table_reading.hpp"

namespace refait {

// `verdict` is a closing sentence, or empty.
Report cache_report(const std::string& path, const CacheInfo& info, std::string_view verdict);

// `shoes` says which table it is, in the front end's own terms.
Report table_report(const std::string& path, const TableHeader& info, std::string_view shoes);
Report table_check_report(const std::string& path, const TableCheck& check, std::string_view shoes);
Message table_plan_text(const std::string& path, const TablePlan& plan);

}  // namespace refait
