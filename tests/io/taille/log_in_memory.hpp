// A tracker whose log a test can look at, and fill up.
#pragma once

#include "io/requests/track_session.hpp"
#include "io/text/unicode.hpp"

namespace refait {
using requests::TrackSession;
}

namespace refait::testing {

struct KeptLines {
  std::vector<std::string> lines;
  bool full = false;
};

class LogInMemory final : public LogKeeper {
 public:
  explicit LogInMemory(KeptLines& kept) : kept_(kept) {}

  [[nodiscard]] bool empty() const override { return kept_.lines.empty(); }
  [[nodiscard]] TextSource read() const override {
    std::string text;
    for (const std::string& line : kept_.lines) text += line + '\n';
    return TextSource::of_bytes("kept", text);
  }
  [[nodiscard]] bool can_hold(std::u32string_view /*text*/) const override { return true; }
  std::int64_t append(std::u32string_view line) override {
    if (kept_.full) throw FileError("full");
    kept_.lines.push_back(to_utf8(line));
    return std::ssize(kept_.lines);
  }
  void strike_out(std::int64_t line) override {
    if (kept_.full) throw FileError("full");
    kept_.lines.at(line - 1).insert(0, "# ");
  }

 private:
  KeptLines& kept_;
};

inline TrackSession tracker_on(KeptLines& kept, const Shoe& fresh = Shoe::of_packs(1)) {
  return TrackSession({{fresh}, {true, true, true}}, std::make_unique<LogInMemory>(kept));
}

}  // namespace refait::testing
