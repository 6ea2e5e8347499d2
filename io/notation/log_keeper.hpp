#pragma once

#include "io/notation/text_source.hpp"

namespace refait {

// Where a tracker keeps its lines. A change that throws must lose nothing.
class LogKeeper {
 public:
  virtual ~LogKeeper() = default;

  [[nodiscard]] virtual bool empty() const = 0;
  [[nodiscard]] virtual TextSource read() const = 0;

  // Returns the new line's number.
  virtual std::int64_t append(std::u32string_view line) = 0;

  // Makes a comment of the line. No later line can be struck out after it, unless appended since.
  virtual void strike_out(std::int64_t line) = 0;
};

}  // namespace refait
