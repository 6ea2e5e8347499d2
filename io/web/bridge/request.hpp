// One request of the page, as `io/web/src/core/protocol.ts` describes it.
#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>

#include "io/notation/house_settings.hpp"
#include "io/notation/log_heading.hpp"
#include "io/notation/position_text.hpp"

namespace refait::web {

// The page's limits are lower than the program's, since it may run on a phone.
inline constexpr std::size_t kMaxLogBytes = 250'000;
inline constexpr std::size_t kMaxFieldBytes = 100'000;
inline constexpr int kMaxPageTarget = 200;
inline constexpr std::size_t kMaxPageTargets = 4;
inline constexpr int kMaxPageOrder = 60;
inline constexpr std::uint64_t kMaxPageMemory = std::uint64_t{256} << 20;
inline constexpr int kMaxPageSeconds = 30;

// An object of the request. Its fields may come from a link or a damaged save, so a wrong one is an
// InputError.
class Fields {
 public:
  static Fields parse(const std::string& json);

  [[nodiscard]] Fields object(const char* name) const;  // empty if it is absent
  [[nodiscard]] std::optional<std::string> text(const char* name,
                                                std::size_t most_bytes = kMaxFieldBytes) const;
  [[nodiscard]] std::string required(const char* name, std::size_t most_bytes = kMaxFieldBytes) const;
  [[nodiscard]] std::string bytes(const char* name, std::size_t most_bytes) const;
  [[nodiscard]] bool is_true(const char* name) const;

 private:
  explicit Fields(std::shared_ptr<const nlohmann::json> object) : object_(std::move(object)) {}

  std::shared_ptr<const nlohmann::json> object_;
};

std::string whole_text(TextSource source);  // in UTF-8, with a newline after each line
std::string read_file(const Fields& request, std::size_t most_bytes);

Rules read_rules(const Fields& rules);
LogStart read_setup(const Fields& setup);

Situation read_position(const Fields& position, const Warn& warn);
Urn read_urn(const Fields& position, const Warn& warn);

}  // namespace refait::web
