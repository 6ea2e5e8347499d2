#include "io/cli/console.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <mutex>

#include "state/error.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kBarDelay{500};
constexpr std::chrono::milliseconds kBarInterval{100};
constexpr int kBarWidth = 30;

std::string time_left(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

// When a piece of work was first heard of, and how far it had come: resumed work does not start at 0. A
// share that follows 1 is that of a new piece.
struct Pace {
  Clock::time_point start = Clock::now();
  double first_share = 0;
  double last_share = 1;
};

}  // namespace

std::string with_flags(std::string message) {
  const auto add = [&message](std::string_view phrase, std::string_view flag) {
    if (const std::size_t at = message.rfind(phrase); at != std::string::npos)
      message.insert(at + phrase.size(), fmt::format(" ({})", flag));
  };
  add(remedy::kMemoryLimit, "--max-memory");
  add(remedy::kEngine, "--engine");
  add(remedy::kBurn, "--burn");
  add(remedy::kEnglish, "--lang en");
  add(remedy::kFrench, "--lang fr");
  add(remedy::kItalian, "--lang it");
  add(remedy::kReadAsLog, "--log");
  add(remedy::kListOfShoes, "table build --from");
  add(remedy::kBuildTable, "refait table build");
  add(remedy::kForce, "--force");
  add(remedy::kShards, "--shard");
  add(remedy::kClearCache, "refait cache clear");
  add(remedy::kPlot, "--plot");
  add(remedy::kNoSample, "--sample 0");
  add(remedy::kSevenCards, "--cards 7");
  return message;
}

struct Console::Terminal {
  spdlog::logger logger{"refait", std::make_shared<spdlog::sinks::stderr_sink_st>()};
  std::mutex mutex;
  bool bars_wanted = false;
  bool bar_shown = false;
  Clock::time_point last_drawn;

  void clear_bar() {
    if (std::exchange(bar_shown, false)) std::fputs("\r\033[K", stderr);
  }

  void log(spdlog::level::level_enum level, std::string_view prefix, std::string_view message) {
    const std::scoped_lock lock(mutex);
    if (logger.should_log(level)) clear_bar();
    logger.log(level, "{}{}", prefix, with_flags(std::string(message)));
  }

  void draw_bar(const std::string& label, double share, Pace& pace) {
    const std::scoped_lock lock(mutex);
    const Clock::time_point now = Clock::now();
    if (pace.last_share >= 1 || share < pace.first_share) pace = {now, share};
    pace.last_share = share;
    if (!bars_wanted || now - pace.start < kBarDelay || now - last_drawn < kBarInterval) return;
    const auto filled = static_cast<std::size_t>(share * kBarWidth);
    std::string line =
        fmt::format("\r{} [{:.<{}}] {:3.0f}%", label, std::string(filled, '#'), kBarWidth, share * 100);
    if (share > pace.first_share) {
      const double elapsed = std::chrono::duration<double>(now - pace.start).count();
      line += fmt::format(", {} left", time_left(elapsed * (1 - share) / (share - pace.first_share)));
    }
    std::fputs((line + "\033[K").c_str(), stderr);
    bar_shown = true;
    last_drawn = now;
  }
};

Console::Console() : terminal_(std::make_unique<Terminal>()) { terminal_->logger.set_pattern("%n: %v"); }

Console::~Console() { terminal_->clear_bar(); }

void Console::configure(const Style& style, Verbosity verbosity) {
  style_ = style;
  terminal_->bars_wanted = verbosity != Verbosity::quiet && isatty(STDERR_FILENO) == 1;
  if (verbosity == Verbosity::quiet) terminal_->logger.set_level(spdlog::level::err);
  if (verbosity == Verbosity::verbose) terminal_->logger.set_level(spdlog::level::debug);
}

void Console::write(std::string_view text) {
  const std::scoped_lock lock(terminal_->mutex);
  terminal_->clear_bar();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw FileError(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  }
}

void Console::error(std::string_view message) { terminal_->log(spdlog::level::err, "error: ", message); }
void Console::warn(std::string_view message) { terminal_->log(spdlog::level::warn, "warning: ", message); }
void Console::inform(std::string_view message) { terminal_->log(spdlog::level::info, "", message); }
void Console::detail(std::string_view message) { terminal_->log(spdlog::level::debug, "", message); }

Warn Console::warnings() {
  return [this](std::string_view message) { warn(message); };
}

WriteOutput Console::output() {
  return [this](std::string_view text) { write(text); };
}

Progress Console::progress(std::string label) {
  return [this, label = std::move(label), pace = std::make_shared<Pace>()](double share) {
    terminal_->draw_bar(label, std::clamp(share, 0.0, 1.0), *pace);
  };
}

}  // namespace refait::cli
