// Lines from standard input: with editing and history at a terminal, and as they come from anything else.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "io/store/files/text_file.hpp"

namespace refait::cli {

class Prompt {
 public:
  explicit Prompt(const Encoding& of_pipe);
  ~Prompt();
  Prompt(const Prompt&) = delete;
  Prompt& operator=(const Prompt&) = delete;

  // Nothing at the end of the input. The label is shown at a terminal only.
  std::optional<std::u32string> read(std::string label);

  // Of the line last read.
  [[nodiscard]] Place place() const;

  [[nodiscard]] bool at_terminal() const { return editor_ != nullptr; }

 private:
  struct Editor;
  std::unique_ptr<Editor> editor_;
  TextSource piped_;
  std::int64_t lines_typed_ = 0;
};

}  // namespace refait::cli
