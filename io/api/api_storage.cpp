#include "io/api/bridge.hpp"
#include "io/store/cache_file.hpp"
#include "io/store/table_building.hpp"
#include "io/store/table_reading.hpp"

namespace refait {
namespace {

TableInfo public_info(const TableHeader& info) {
  return {info.rows, info.complete(), digest_text(info.digest)};
}

ShoeFamily family_of(const TableOptions& options) {
  if (options.family == Family::listed) return ShoeFamily::listed(options.shoes);
  if (!options.shoes.empty()) throw InputError("a list of shoes needs Family::listed");
  return ShoeFamily::up_to(options.family, options.cards, options.packs);
}

}  // namespace

std::string v1::default_cache() { return default_cache_path().value_or(""); }

CacheInfo v1::cache_info(const std::string& path) { return count_cache(path); }
CacheInfo v1::cache_verify(const std::string& path) { return verify_cache(path); }
void v1::cache_clear(const std::string& path) { clear_cache(path); }

TableInfo v1::table_build(const std::string& path, const TableOptions& options, const Control& control) {
  return table_build_as(path, options, {}, control);
}

TableInfo v1::table_build_as(const std::string& path, const TableOptions& options, const TableForm& form,
                             const Control& control) {
  const Progress progress = watch(control);
  const TableBuildOptions build{.question = {options.burn, options.joint, options.couleur, form.targets},
                                .shard = {options.shard, options.shards},
                                .threads = options.threads,
                                .max_memory = options.max_memory,
                                .compact = form.compact,
                                .max_seconds = options.max_seconds};
  return public_info(build_table(path, family_of(options), build,
                                 {.force = options.force, .preparing = progress, .writing = progress}));
}

TableInfo v1::table_merge(const std::string& path, const std::vector<std::string>& parts,
                          const Control& control) {
  const Progress progress = watch(control);
  return public_info(merge_tables(path, parts, {.preparing = progress, .writing = progress}));
}

TableInfo v1::table_info(const std::string& path) { return public_info(read_table_header(path)); }

TableInfo v1::table_verify(const std::string& path, const Control& control) {
  const Progress progress = watch(control);
  return public_info(verify_table(path, {.reading = progress, .solving = progress}).info);
}

void v1::table_read(const std::string& path, const std::function<void(const TableRow&)>& use) {
  const TableQuestion question = read_table_header(path).identity.question;
  if (!question.of_coups())
    throw InputError("'" + path + "' is a table of targets, which table_read_hits reads");
  for_each_table_row(path, [&](const LoadedRow& row) {
    CoupOdds odds = unpack_odds(question, row.odds);
    use({row.shoe, std::move(odds.outcomes), std::move(odds.joint), std::move(odds.leads)});
  });
}

void v1::table_read_hits(const std::string& path,
                         const std::function<void(const TableShoe&, const mpq_class&)>& use) {
  if (read_table_header(path).identity.question.of_coups())
    throw InputError("'" + path + "' is a table of the game's odds, which table_read reads");
  for_each_table_row(path, [&](const LoadedRow& row) { use(row.shoe, row.odds.fractions.front()); });
}

}  // namespace refait
