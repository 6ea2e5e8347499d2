// A result that replaces its file in one step, and only if that file is empty or holds an earlier result.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "state/message.hpp"

namespace refait {

struct OutputKind {
  const char* noun;     // "plot"
  const char* content;  // "a picture"
  bool (*is_ours)(std::string_view start, std::string_view end);
};

// Everything here throws FileError.
[[noreturn]] void refuse_output(const std::string& path, const OutputKind& kind, const Message& cause);
void check_output(const std::string& path, const OutputKind& kind);

// A new file beside the output, removed again unless it takes the output's place.
class FileDraft {
 public:
  FileDraft(const std::string& output, const OutputKind& kind);
  ~FileDraft();
  FileDraft(const FileDraft&) = delete;
  FileDraft& operator=(const FileDraft&) = delete;

  // Without a name, the file is gone however the program ends.
  void forget_name();

  [[nodiscard]] int descriptor() const { return descriptor_; }

  // It may wait in memory until flush(). Neither moves the descriptor's offset.
  void append(std::string_view bytes);
  void flush();

  [[nodiscard]] std::string contents() const;

  // Checks the output again, since the work may have taken hours.
  void replace_output();

 private:
  void take_name(const std::function<int()>& create);
  void check(bool succeeded) const;

  std::string output_;
  OutputKind kind_;
  std::string target_;  // through a symbolic link, it is the file pointed to that is replaced
  std::string path_;
  int descriptor_ = -1;
  std::string waiting_;
  std::int64_t size_ = 0;
};

}  // namespace refait
