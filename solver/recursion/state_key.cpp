#include "solver/recursion/state_key.hpp"

#include <algorithm>

namespace refait {
namespace {

constexpr int kWithReplacement = 128;

void append_leb128(std::string& key, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) key += static_cast<char>((number & 0x7F) | 0x80);
  key += static_cast<char>(number);
}

}  // namespace

std::string state_key(StateKind kind, int engine, const Urn& urn, const Targets& targets) {
  int values = urn.values();
  if (kind == StateKind::hit) {
    values = std::min(values, targets.empty() ? 0 : *std::max_element(targets.begin(), targets.end()));
    while (values > 0 && urn.count(values) == 0) --values;
  }
  std::string key;
  append_leb128(key, static_cast<int>(kind) + (urn.replacement ? kWithReplacement : 0));
  append_leb128(key, engine);
  append_leb128(key, urn.burn);
  append_leb128(key, targets.size());
  for (const int target : targets) append_leb128(key, target);
  append_leb128(key, values);
  std::int64_t others = urn.size();
  for (int value = 1; value <= values; ++value) {
    append_leb128(key, urn.count(value));
    others -= urn.count(value);
  }
  append_leb128(key, others);
  return key;
}

}  // namespace refait
