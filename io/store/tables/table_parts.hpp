// All the shards of one table, read as that table.
#pragma once

#include <string>
#include <vector>

#include "io/store/tables/table_file.hpp"

namespace refait {

// The table files in a folder, by name. Other files and drafts are passed over. Throws FileError if there is
// none. Any other path stands for itself.
std::vector<std::string> tables_at(const std::string& path);

class TableParts {
 public:
  // Throws InputError unless they are all the shards of one table, each once and each complete.
  TableParts(const std::vector<std::string>& paths, Waiting waiting);

  // In the order of their shards.
  [[nodiscard]] const std::vector<TablePart>& parts() const { return parts_; }

  // The sums of the parts' digests and sizes. It is compact if they all are.
  [[nodiscard]] const TableHeader& whole() const { return whole_; }

  // The whole table's rows from `first` on, in order and a batch at a time. `use` may move from them.
  void read_from(std::int64_t first, const std::function<void(std::span<StoredRow>)>& use) const;

 private:
  Waiting waiting_;
  std::vector<TablePart> parts_;
  TableHeader whole_;
};

}  // namespace refait
