#include "io/notation/json_fields.hpp"

#include <nlohmann/json.hpp>

#include "io/notation/unicode.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

// Events rather than a tree, which would round a long decimal to a double and hide a repeated key.
class FieldCollector final : public nlohmann::json::json_sax_t {
 public:
  std::vector<NamedText> fields;

  bool null() override {
    if (depth_ != 1) refuse();
    fields.pop_back();
    return true;
  }
  bool boolean(bool truth) override { return add(truth ? "true" : "false"); }
  bool number_integer(number_integer_t number) override { return add(std::to_string(number)); }
  bool number_unsigned(number_unsigned_t number) override { return add(std::to_string(number)); }
  bool number_float(number_float_t /*number*/, const string_t& digits) override { return add(digits); }
  bool string(string_t& text) override { return add(text); }
  bool binary(binary_t& /*bytes*/) override { refuse(); }

  bool key(string_t& name) override {
    fields.push_back({std::move(name), ""});
    items_ = 0;
    return true;
  }

  bool start_object(std::size_t /*size*/) override { return open(0); }
  bool start_array(std::size_t /*size*/) override { return open(1); }
  bool end_object() override { return true; }
  bool end_array() override {
    --depth_;
    return true;
  }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    throw InputError(
        fmt::format("this is not valid JSON, at byte {}; each line must be one whole object", byte));
  }

 private:
  [[noreturn]] void refuse() const {
    if (fields.empty()) throw InputError(R"(this is not a JSON object, such as {"seen": "Kh 7s"})");
    throw InputError(quote_token(decode_bytes(fields.back().name)) +
                     " must be a text, a number, true, false or a list of them");
  }

  bool open(int depth) {
    if (depth_++ != depth) refuse();
    return true;
  }

  bool add(std::string_view text) {
    if (depth_ == 0) refuse();
    if (text.find('\0') != std::string_view::npos)
      throw InputError(quote_token(decode_bytes(fields.back().name)) + " holds a zero byte");
    fields.back().text.append(items_++ > 0 ? ", " : "").append(text);
    return true;
  }

  int depth_ = 0;
  std::size_t items_ = 0;
};

}  // namespace

std::vector<NamedText> read_json_fields(std::string_view line) {
  FieldCollector collector;
  nlohmann::json::sax_parse(line, &collector);
  return std::move(collector.fields);
}

}  // namespace refait
