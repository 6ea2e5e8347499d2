// Replaces a table without putting it at risk: the new one is built as a draft beside it, and takes its name
// only when it is complete. Meanwhile others may read the old table, but not write or replace it.
#pragma once

#include <string>

#include "io/store/tables/table_file.hpp"

namespace refait {

// The same for the same new table, so that its build can resume.
std::string draft_path_of(const std::string& path, const TableIdentity& identity);

// Everything here throws FileError.
class TableReplacement {
 public:
  // Refuses at once if the draft could not take the table's name. It waits for any earlier replacement.
  TableReplacement(const std::string& path, std::string draft_path, const Waiting& waiting);

  // Gives the draft the old table's permissions.
  void adopt_draft() const;

  void replace_by_draft() const;

 private:
  void check_folder() const;

  std::string path_;
  std::string draft_path_;
  TableFile old_;
};

}  // namespace refait
