// Is a count of refaits within what chance allows? (No. 12 of the memoir.)
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/options.hpp"

namespace refait {

inline constexpr std::int64_t kMaxAuditCoups = 1'000'000'000'000;
inline constexpr std::int64_t kMaxLoggedCoups = 200'000;

struct AuditQuestion {
  std::optional<std::int64_t> refaits{};  // absent to ask for the limits alone
  mpq_class confidence{19, 20};
  std::optional<mpq_class> printed_chance{};  // Poisson's own, to try his formula with
};

void check_coups(std::int64_t coups, std::int64_t most);
void check_confidence(const mpq_class& confidence);
bool is_six_packs(const Urn& shoe);

// So many finished coups, each from this shoe. The printed chance is used only for six full packs. All
// three functions throw InputError or LimitError.
Audit audit_count(const Urn& shoe, std::int64_t coups, AuditQuestion question,
                  const SolveOptions& options = {});

// The same given the chance, or given each coup's own.
Audit audit_equal_coups(std::int64_t coups, const mpq_class& chance, const AuditQuestion& question);
Audit audit_coups(std::vector<mpq_class> chances, const AuditQuestion& question,
                  const Progress& progress = {});

}  // namespace refait
