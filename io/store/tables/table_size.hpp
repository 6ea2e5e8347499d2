// How large a table's rows will be, without solving them.
#pragma once

#include "io/store/tables/table_identity.hpp"

namespace refait {

struct RowSizes {
  double mean = 0;          // in the file
  double largest_text = 0;  // as a StoredRow, which is how every row waits to be written
};

RowSizes expected_row_sizes(const ShoeFamily& family, const TableIdentity& identity);

}  // namespace refait
