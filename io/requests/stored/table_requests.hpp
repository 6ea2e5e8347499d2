// Building and reading lookup tables. Their context must be a StoredContext.
#pragma once

#include "io/requests/solve_fields.hpp"
#include "io/requests/stored/shard_field.hpp"
#include "io/store/tables/table_building.hpp"
#include "io/store/tables/table_reading.hpp"

namespace refait::requests {

struct ListedShoes {
  TextOrFile text{};
  std::optional<std::vector<TableShoe>> shoes{};  // instead

  explicit operator bool() const { return text || shoes; }
};

struct TableBuildRequest final : Request {
  std::string file;
  std::optional<std::int64_t> removed_up_to, left_up_to, packs;
  ListedShoes from;
  TableQuestion question;
  bool compact = false, force = false;
  ShardChoice shard;
  SolveFields solving;

  Fields own_fields() override;
  TableHeader solve(Context& context);
  Ending show(Context& context) override;

 private:
  ShoeFamily read_family(Context& context);
};

struct TableMergeRequest final : Request {
  std::string file;
  std::vector<std::string> parts;
  bool compact = false, plain = false, force = false;

  Fields own_fields() override;
  TableHeader solve(Context& context);
  Ending show(Context& context) override;
};

struct TableInfoRequest final : Request {
  std::string file;

  Fields own_fields() override;
  [[nodiscard]] TableHeader solve(Context& context) const;
  Ending show(Context& context) override;
};

struct TableVerifyRequest final : Request {
  std::string file;
  std::optional<std::int64_t> sample;
  SolveFields solving;

  Fields own_fields() override;
  TableCheck solve(Context& context) const;
  Ending show(Context& context) override;
};

struct TableExportRequest final : Request {
  std::string file;

  Fields own_fields() override;
  Ending show(Context& context) override;
};

}  // namespace refait::requests
