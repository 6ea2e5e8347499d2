#include "io/sheets/json_records.hpp"

#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "io/text/unicode.hpp"

namespace refait {
namespace {

constexpr std::size_t kDeepestJson = 16;

[[noreturn]] void refuse_large_record(const Place& place) {
  throw LimitError(at(place, say("a JSON record is past the limit of {} MiB or {} levels",
                                 kMaxLineBytes >> 20, kDeepestJson)));
}

// Gathers the leaves of one object. It stops the parser where a replay's list of coups begins.
class RecordCollector final : public nlohmann::json::json_sax_t {
 public:
  explicit RecordCollector(Place start) : record{start.line}, start_(std::move(start)) {}

  JsonRecord record;
  bool at_coups = false;

  bool null() override { return add(""); }
  bool boolean(bool truth) override { return add(truth ? "true" : "false"); }
  bool number_integer(number_integer_t number) override { return add(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return add(std::to_string(number)); }
  bool number_float(number_float_t /*number*/, const string_t& digits) override { return add(digits); }
  bool string(string_t& text) override { return text.find('\0') == std::string::npos && add(text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool key(string_t& name) override {
    return levels_.back().key.emplace(name).find('\0') == std::string::npos;
  }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override {
    at_coups = levels_.size() == 1 && levels_[0].key == "coups";
    return !at_coups && !levels_.empty() && open();
  }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  struct Level {
    std::optional<std::string> key{};  // nothing in a list
    std::size_t items = 0;
  };

  bool open() {
    if (levels_.size() == kDeepestJson) refuse_large_record(start_);
    levels_.emplace_back();
    return true;
  }

  bool close() {
    const bool empty = levels_.back().items == 0;
    levels_.pop_back();
    if (levels_.empty()) return true;
    return empty ? add("") : ++levels_.back().items > 0;
  }

  bool add(std::string_view leaf) {
    if (levels_.empty()) return false;
    std::string path;
    for (const Level& level : levels_)
      path.append(path.empty() ? "" : ".").append(level.key.value_or(std::to_string(level.items)));
    bytes_ += path.size() + leaf.size();
    if (bytes_ > kMaxLineBytes) refuse_large_record(start_);
    record.fields[path] = leaf;
    ++levels_.back().items;
    return true;
  }

  Place start_;
  std::vector<Level> levels_;
  std::size_t bytes_ = 0;
};

}  // namespace

// For the parser, which takes no more of them than one value needs.
struct JsonRecords::Bytes {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  JsonRecords* records = nullptr;
  TextSource* source = nullptr;
  std::size_t taken = 0;

  char operator*() const { return records->line_[records->column_]; }
  Bytes& operator++() {
    if (++taken > kMaxLineBytes) refuse_large_record(source->place());
    ++records->column_;
    return *this;
  }
  bool operator==(const Bytes& /*end*/) const { return !records->has_byte(*source); }
};

bool starts_json(std::u32string_view line) {
  line = trim_blanks(line);
  return line == U"{" || (line.starts_with(U'{') && trim_blanks(line.substr(1)).starts_with(U'"'));
}

bool JsonRecords::has_byte(TextSource& source) {
  if (column_ < line_.size()) return true;
  const auto line = source.next_line();
  line_ = line ? to_utf8(*line) + ' ' : "";
  column_ = 0;
  return line.has_value();
}

std::optional<JsonRecord> JsonRecords::next(TextSource& source) {
  constexpr const char* kCutShort = "the JSON stops short, so some of it is missing";
  while (has_byte(source)) {
    column_ = std::min(line_.find_first_not_of(" \t,", column_), line_.size());
    if (column_ == line_.size()) continue;
    // What follows the coups is a summary, which is parsed as the end of an object and passed over.
    const bool summary = in_coups_ && line_[column_] == ']';
    if (summary) line_.insert(column_, R"({"":[)");
    const Place start = source.place();
    RecordCollector collector(start);
    const bool whole = nlohmann::json::sax_parse(Bytes{this, &source}, Bytes{}, &collector,
                                                 nlohmann::json::input_format_t::json, false);
    if (!whole && !collector.at_coups)
      line_.empty() ? refuse_at(source.place(), kCutShort)
                    : refuse_at(start, "this is not a JSON object as refait writes them");
    if (whole && !summary) return std::move(collector.record);
    in_coups_ = !summary;
  }
  if (in_coups_) refuse_at(source.place(), kCutShort);
  return std::nullopt;
}

}  // namespace refait
