// The program's two streams: results on standard output, all else on standard error.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/commands/command.hpp"

namespace refait::cli {

using namespace commands;

class Console final : public FrontEnd {
 public:
  Console();
  ~Console() override;
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  // Takes the style, -v and -q.
  void configure(const Command& command, const Arguments& arguments);

  // Standard output, flushed. Throws FileError if it cannot be written.
  void write(std::string_view text);

  [[nodiscard]] const Style& style() const override { return style_; }
  [[nodiscard]] Output output() override;
  void tell(Gravity gravity, std::string_view message) override;

  // States the expected time of long work, and draws a bar if standard error is a terminal. Not with -q.
  [[nodiscard]] Progress progress(std::string label) override;

  void hold_interrupts(bool hold) override;
  [[nodiscard]] bool interrupted() override;
  void check_files(const std::vector<FileUse>& uses) override { check_program_file_uses(uses); }
  [[nodiscard]] std::shared_ptr<StateStore> cache(const std::string& path) override;
  void follow(std::unique_ptr<TrackSession> session) override;

 private:
  struct Terminal;
  Style style_;
  std::unique_ptr<Terminal> terminal_;
};

}  // namespace refait::cli
