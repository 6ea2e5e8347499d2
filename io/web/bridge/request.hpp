// One ask of the page, as `io/web/src/core/protocol.ts` describes it, and the page as a front end.
#pragma once

#include <optional>
#include <string>

#include "io/requests/game_fields.hpp"

namespace refait::web {

// The page's limits are lower than the program's, since it may run on a phone.
inline constexpr std::size_t kMaxLogBytes = 250'000;
inline constexpr std::size_t kMaxFieldBytes = 100'000;
inline constexpr std::size_t kMaxTaillesInLog = 1000;
inline constexpr int kMaxPageOrder = 60;
inline constexpr std::uint64_t kMaxPageMemory = std::uint64_t{256} << 20;
inline constexpr int kMaxPageSeconds = 300;

void check_bytes(std::string_view text, std::size_t most);  // throws LimitError

// Its fields may come from a link or a damaged save, so a wrong one is an InputError.
class Ask final : public requests::Context, ReportKeeper {
 public:
  Ask(const std::string& json, Progress progress);

  [[nodiscard]] bool has(const std::string& name) const;  // a field, or an object with one in it
  [[nodiscard]] std::optional<std::string> text(const char* name) const;
  [[nodiscard]] std::string required(const char* name) const;

  // From the ask's object of that name or, with none, from the ask itself. A box that was left empty gives
  // nothing.
  void fill(const Fields& fields, const std::string& object = "") const;

  [[nodiscard]] Rules rules();  // of the object "rules"
  [[nodiscard]] Language language(const char* name = "lang") const;
  [[nodiscard]] Value report_of(requests::Request& request);
  [[nodiscard]] Value warnings_data() const;

  void tell(requests::Level level, const Message& message) override;

 private:
  Progress progress(const char* /*stage*/) override { return progress_; }
  [[nodiscard]] const Given* find(std::string_view name) const;
  Output output() override { return {.keeper = this}; }
  void keep_record(Value /*record*/, const std::optional<Error>& /*refusal*/) override {}
  void keep(std::string_view /*list*/, Report rest) override { report_ = std::move(rest.data); }

  std::vector<Setting> fields_;
  Progress progress_;
  std::vector<Message> warnings_;
  Value report_;
};

Value refusal_data(const Error& error);

}  // namespace refait::web
