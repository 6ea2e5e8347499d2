// The records of refait's own JSON, with their fields named as in its CSV.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "io/text/text_source.hpp"

namespace refait {

// Whether a text that starts with this line is JSON.
bool starts_json(std::u32string_view line);

struct JsonRecord {
  std::int64_t line = 0;
  std::map<std::string, std::string> fields{};  // by path, as in `counts.0`; null is empty
};

// A record is an object that stands alone, or one of the list `coups` with which a replay begins. Only one is
// held at a time, wherever the lines break.
class JsonRecords {
 public:
  std::optional<JsonRecord> next(TextSource& source);

 private:
  struct Bytes;
  bool has_byte(TextSource& source);

  std::string line_;  // empty at the end of the text
  std::size_t column_ = 0;
  bool in_coups_ = false;
};

}  // namespace refait
