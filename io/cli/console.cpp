#include "io/cli/console.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <mutex>

#include "io/cli/interrupt.hpp"
#include "io/cli/track_loop.hpp"
#include "io/commands/common_options.hpp"
#include "io/commands/track_session.hpp"
#include "io/report/pace.hpp"
#include "io/store/state_cache.hpp"
#include "solver/support/duration.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kSecondsBeforeBar = 0.5;
constexpr std::chrono::milliseconds kBarInterval{100};
constexpr int kBarWidth = 30;

}  // namespace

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

  void show_progress(const std::string& label, double share, Pace& pace) {
    const std::scoped_lock lock(mutex);
    const Clock::time_point now = Clock::now();
    pace.note(share, std::chrono::duration<double>(now.time_since_epoch()).count());
    if (const auto seconds = pace.take_forecast()) {
      clear_bar();
      logger.info("{} is expected to take about {}", label, duration_words(*seconds));
    }
    if (!bars_wanted || pace.seconds_spent() < kSecondsBeforeBar || now - last_drawn < kBarInterval) return;
    const auto filled = static_cast<std::size_t>(share * kBarWidth);
    std::string line =
        fmt::format("\r{} [{:.<{}}] {:3.0f}%", label, std::string(filled, '#'), kBarWidth, share * 100);
    if (const auto seconds = pace.seconds_left()) line += fmt::format(", {} left", duration_words(*seconds));
    std::fputs((line + "\033[K").c_str(), stderr);
    bar_shown = true;
    last_drawn = now;
  }
};

Console::Console() : terminal_(std::make_unique<Terminal>()) { terminal_->logger.set_pattern("%n: %v"); }

Console::~Console() { terminal_->clear_bar(); }

void Console::configure(const Command& command, const Arguments& arguments) {
  style_ = read_style(command, arguments);
  arguments.allow_only_one_of({"--verbose", "--quiet"});
  terminal_->bars_wanted = !arguments.has("--quiet") && isatty(STDERR_FILENO) == 1;
  if (arguments.has("--quiet")) terminal_->logger.set_level(spdlog::level::err);
  if (arguments.has("--verbose")) terminal_->logger.set_level(spdlog::level::debug);
}

void Console::write(std::string_view text) {
  const std::scoped_lock lock(terminal_->mutex);
  terminal_->clear_bar();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw FileError(fmt::format("cannot write to standard output: {}", std::strerror(errno)));
  }
}

Output Console::output() {
  return {[this](std::string_view text) { write(text); }};
}

void Console::tell(Gravity gravity, std::string_view message) {
  static constexpr std::array kLevels{std::pair{spdlog::level::debug, ""}, std::pair{spdlog::level::info, ""},
                                      std::pair{spdlog::level::warn, "warning: "},
                                      std::pair{spdlog::level::err, "error: "}};
  const auto [level, prefix] = kLevels.at(static_cast<std::size_t>(gravity));
  terminal_->log(level, prefix, message);
}

Progress Console::progress(std::string label) {
  return [this, label = std::move(label), pace = std::make_shared<Pace>()](double share) {
    terminal_->show_progress(label, std::clamp(share, 0.0, 1.0), *pace);
  };
}

void Console::hold_interrupts(bool hold) { hold ? catch_interrupt() : release_interrupt(); }

bool Console::interrupted() { return take_interrupt(); }

std::shared_ptr<StateStore> Console::cache(const std::string& path) { return open_cache(path, warnings()); }

void Console::follow(std::unique_ptr<TrackSession> session) { track_at_prompt(*session, *this); }

}  // namespace refait::cli
