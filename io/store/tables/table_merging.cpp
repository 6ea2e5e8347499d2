#include "io/store/files/file_uses.hpp"
#include "io/store/tables/table_building.hpp"
#include "io/store/tables/table_parts.hpp"
#include "io/store/tables/table_size.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

double merged_bytes(const TableParts& parts, const TableIdentity& merged) {
  for (const TablePart& part : parts.parts()) {
    if (part.info.identity.compact != merged.compact)
      return expected_row_sizes(merged.ranked_family(), merged).mean * static_cast<double>(merged.shoes);
  }
  return static_cast<double>(parts.whole().bytes);
}

}  // namespace

TableHeader merge_tables(const std::string& path, const std::vector<std::string>& part_paths,
                         const TableWriteOptions& write, std::optional<bool> compact) {
  std::vector<FileUse> uses{{"the result", path, FileAccess::database_written}};
  for (const std::string& part : part_paths) uses.push_back({"a part", part, FileAccess::database_read});
  check_file_uses(uses);
  const TableParts parts(part_paths, write.waiting);
  TableIdentity whole = parts.whole().identity;
  whole.compact = compact.value_or(whole.compact);
  if (whole.compact) check_may_be_compact(whole.family);
  TableWriteOptions of_merge = write;
  of_merge.check_draft = [&](const FileUse& draft) {
    if (write.check_draft) write.check_draft(draft);
    uses.push_back(draft);
    check_file_uses(uses);
  };
  TableWriter writer(path, whole, std::move(of_merge));
  if (!writer.found_complete()) {
    const auto share_written = [&] {
      return static_cast<double>(writer.rows()) / static_cast<double>(whole.shoes);
    };
    const double bytes = merged_bytes(parts, whole);
    writer.check_room(bytes, bytes * (1 - share_written()));
    // The parts are checked first, so that a damaged one leaves no unfinished table behind.
    std::int64_t checked = 0;
    for (const TablePart& part : parts.parts()) {
      checked += TableFile(part.path, write.waiting)
                     .scan({}, progress_of_part(write.preparing, checked, whole.shoes, part.info.rows))
                     .rows;
    }
    writer.begin(bytes);
    parts.read_from(writer.rows(), [&](std::span<StoredRow> rows) {
      for (StoredRow& row : rows) writer.add(std::move(row));
      if (write.writing) write.writing(share_written());
    });
    writer.commit();
  }
  if (writer.info().digest != parts.whole().digest) {
    throw FileError(say("'{}' held rows that differ from those of the parts; verify them all", path));
  }
  return writer.finish();
}

}  // namespace refait
