#pragma once

#include <optional>

#include "io/report/report.hpp"
#include "solver/audit/audit.hpp"

namespace refait {

Report audit_report(const Audit& audit, const AuditQuestion& question);

}  // namespace refait
