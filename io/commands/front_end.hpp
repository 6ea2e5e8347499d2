// What a command needs from whoever runs it: the program at a terminal, or Python.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/report/stream.hpp"
#include "io/store/file_uses.hpp"
#include "solver/options.hpp"
#include "state/warning.hpp"

namespace refait::commands {

class TrackSession;

// A detail is shown only on request, and an error even to a user who asked for quiet.
enum class Gravity { detail, information, warning, error };

class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  [[nodiscard]] virtual const Style& style() const = 0;
  [[nodiscard]] virtual Output output() = 0;
  void print(Report report);

  // Any thread may call these, and the callbacks that they give.
  virtual void tell(Gravity gravity, std::string_view message) = 0;
  void warn(std::string_view message) { tell(Gravity::warning, message); }
  [[nodiscard]] Warn warnings();
  [[nodiscard]] virtual Progress progress(std::string label) = 0;

  // Work that keeps what it has finished holds Ctrl-C back, and asks now and then whether one has come.
  virtual void hold_interrupts(bool hold) = 0;
  [[nodiscard]] virtual bool interrupted() = 0;

  // Throws InputError if an output is also an input or another output.
  virtual void check_files(const std::vector<FileUse>& uses) = 0;

  [[nodiscard]] virtual std::shared_ptr<StateStore> cache(const std::string& path) = 0;

  // Takes over a taille, to give it the lines that the user enters.
  virtual void follow(std::unique_ptr<TrackSession> session) = 0;
};

// Adds the commands' options to the settings that a message from the core names.
std::string with_flags(std::string message);

}  // namespace refait::commands
