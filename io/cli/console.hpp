// The program's two streams: results on standard output, all else on standard error.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/cli/options.hpp"
#include "io/requests/stored/stored_context.hpp"

namespace refait::cli {

using namespace requests;

class Console final : public StoredContext {
 public:
  Console();
  ~Console() override;
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  // So that messages can name the operands.
  void expect(const Fields& fields) { spell_ = spelling_for(fields); }

  // Takes -v and -q.
  void begin(const Fields& fields) override;

  // Standard output, flushed. Throws FileError if it cannot be written.
  void write(std::string_view text);

  [[nodiscard]] Message::Spell spelling() const override { return spell_; }
  [[nodiscard]] Output output() override;
  void tell(Level level, const Message& message) override;

  // States the expected time of long work, and draws a bar if standard error is a terminal. Not with -q.
  [[nodiscard]] Progress progress(const char* stage) override;

  void hold_interrupts(bool hold) override;
  [[nodiscard]] bool interrupted() override;
  void check_files(const std::vector<FileUse>& uses) override { check_program_file_uses(uses); }

  // If the file is one of the two streams, the next write throws that refusal and so ends the work.
  [[nodiscard]] TextSource open_late(const std::string& path) override;

  void follow(const std::shared_ptr<TrackSession>& session) override;

 private:
  struct Terminal;
  Message::Spell spell_ = spelling_for({});
  std::unique_ptr<Terminal> terminal_;
};

}  // namespace refait::cli
