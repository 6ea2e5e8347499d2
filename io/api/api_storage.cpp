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
  const Progress progress = watch(control);
  const TableBuildOptions build{
      .question = {.urn = {.burn = options.burn}, .joint = options.joint, .leads = options.couleur},
      .shard = {options.shard, options.shards},
      .threads = options.threads,
      .max_memory = options.max_memory};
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
  for_each_table_row(path, use);
}

}  // namespace refait
