// A table's npy export, mapped into memory. It is kept in a file beside the table, where that can be written.
// docs/reference/formats.md gives the format.
#pragma once

#include <memory>

#include "io/report/stored/table_export.hpp"

namespace refait {

struct MappedDoubles {
  std::shared_ptr<const double> first;  // the mapping lasts as long as this
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  std::string seal{};  // what followed them in their file, if it has a name

  // False once that file has been overwritten with another table's.
  [[nodiscard]] bool sealed() const {
    return std::string_view(reinterpret_cast<const char*>(first.get() + rows * columns), seal.size()) == seal;
  }
};

// Of a complete table. `path` is its file or folder, which `table` must read. Throws as
// TableExport::write_npy does.
MappedDoubles map_doubles(const std::string& path, const TableExport& table, const Progress& progress);

}  // namespace refait
