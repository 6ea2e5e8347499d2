// Python as the front end of one command. After `track` it lives on, to take the lines of the taille.
#pragma once

#include "io/commands/track_session.hpp"
#include "io/python/native/watch.hpp"

namespace refait::python {

// It serves one thread at a time. run() and enter() return as Watch::run does.
class Call final : public commands::FrontEnd {
 public:
  explicit Call(Keeping keeping) : kept_(keeping) {}

  nb::object run(const commands::Command& command, const commands::Arguments& arguments,
                 const nb::callable& listen);

  // An empty line changes nothing.
  nb::object enter(const std::string& line, const nb::callable& listen);
  void close() { session_.reset(); }

  [[nodiscard]] nb::object result();  // None if there is none
  [[nodiscard]] std::size_t records() const { return kept_.records(); }

  [[nodiscard]] const Style& style() const override { return style_; }
  [[nodiscard]] Output output() override { return {.keeper = &kept_}; }
  void tell(commands::Gravity gravity, std::string_view message) override;
  [[nodiscard]] Progress progress(std::string label) override;
  void hold_interrupts(bool /*hold*/) override {}  // here Ctrl-C never kills
  [[nodiscard]] bool interrupted() override { return watch_.stopped(); }
  void check_files(const std::vector<FileUse>& uses) override { check_file_uses(uses); }
  [[nodiscard]] std::shared_ptr<StateStore> cache(const std::string& path) override;
  void follow(std::unique_ptr<commands::TrackSession> session) override { session_ = std::move(session); }

 private:
  Style style_;
  Watch watch_;
  KeptReport kept_;
  std::unique_ptr<commands::TrackSession> session_;
  std::int64_t lines_ = 0;
};

}  // namespace refait::python
