// Which part of a table to build, and the file name that goes with it.
#pragma once

#include "io/text/field.hpp"
#include "solver/tables/shoe_family.hpp"

namespace refait::requests {

struct ShardChoice {
  Shard shard{};
  bool launched = false;  // MPI or Slurm chose it

  // The name with the shard's index for each "{shard}".
  [[nodiscard]] std::string file_for(std::string name) const;
};

// "0/3", a pair of numbers, or "auto".
struct ShardType : FieldType {
  ShardType() : FieldType{Shape::pair, "I/N|auto"} {}
  static ShardChoice read(const Given& given, const FieldType& type);
  static Given show(const ShardChoice& choice, const FieldType& type);
};

}  // namespace refait::requests
