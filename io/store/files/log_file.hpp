// A tracker's log on disk. Each change is on disk when its call returns, and a failed one loses nothing.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/taille/journal.hpp"

namespace refait {

// Every function throws FileError.
class LogFile final : public LogKeeper {
 public:
  // Creates the file if need be, and locks it against another tracker.
  explicit LogFile(std::string path, Encoding encoding = {});

  [[nodiscard]] bool empty() const override { return line_offsets_.empty(); }
  [[nodiscard]] TextSource read() const override;  // it must not outlive this object
  [[nodiscard]] bool can_hold(std::u32string_view text) const override {
    return encoding_.encode(text).has_value();
  }
  std::int64_t append(std::u32string_view line) override;
  void strike_out(std::int64_t line) override;

 private:
  struct Descriptor {
    explicit Descriptor(int opened);
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();

    int number;
    int process;
  };

  [[noreturn]] void refuse_failed(std::string_view verb) const;
  void check_unchanged() const;
  void extend(std::string_view bytes);
  [[nodiscard]] bool write_and_sync(std::int64_t offset, std::string_view bytes) const;
  [[nodiscard]] std::string bytes_from(std::int64_t offset) const;
  [[nodiscard]] std::string missing_newline() const;

  std::string path_;
  Descriptor file_;
  Encoding encoding_;
  std::vector<std::int64_t> line_offsets_;
  std::int64_t size_ = 0;
};

}  // namespace refait
