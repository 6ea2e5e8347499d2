// A cache that a test can look into.
#pragma once

#include <map>

#include "solver/options.hpp"
#include "solver/recursion/state_store.hpp"

namespace refait::testing {

struct StoreInMemory : StateStore {
  std::optional<std::vector<mpq_class>> find(const std::string& key) override {
    const auto found = states.find(key);
    return found == states.end() ? std::nullopt : std::optional(found->second);
  }
  void keep(const std::string& key, const std::vector<mpq_class>& values) override {
    states[key] = values;
    if (values.empty()) states.erase(key);
  }
  void flush() override { ++flushes; }

  std::map<std::string, std::vector<mpq_class>> states;
  int flushes = 0;
};

}  // namespace refait::testing
