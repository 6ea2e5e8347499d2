// --shard, and the file name that goes with it.
#pragma once

#include <string>

#include "io/commands/arguments.hpp"
#include "solver/tables/shoe_family.hpp"

namespace refait::commands {

struct ShardedFile {
  Shard shard;
  std::string path;  // with the shard's index for each "{shard}"
};

ShardedFile read_shard(const Arguments& arguments, std::string path);

}  // namespace refait::commands
