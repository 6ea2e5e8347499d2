#include "io/text/json_fields.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "io/text/unicode.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

// Events rather than a tree, which would round a long decimal to a double and hide a repeated key.
class FieldCollector final : public nlohmann::json::json_sax_t {
 public:
  explicit FieldCollector(bool nested) : nested_(nested) {}

  std::vector<Setting> fields;

  bool null() override {
    if (!in_object_ || in_list_) refuse();
    if (nested_) fields.pop_back();
    return true;
  }
  bool boolean(bool truth) override { return add({truth}); }
  bool number_integer(number_integer_t number) override { return add({std::int64_t{number}}); }
  bool number_unsigned(number_unsigned_t number) override {
    return add(std::in_range<std::int64_t>(number) ? Given{static_cast<std::int64_t>(number)}
                                                   : Given{std::to_string(number)});
  }
  bool number_float(number_float_t /*number*/, const string_t& digits) override { return add({digits}); }
  bool string(string_t& text) override {
    if (in_object_ && !nested_ && text.find('\0') != std::string::npos)
      throw InputError(say("{} holds a zero byte", quoted_key()));
    return add({std::move(text)});
  }
  bool binary(binary_t& /*bytes*/) override { refuse(); }

  bool key(string_t& name) override {
    fields.push_back({outer_ + name, {}});
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    if (!std::exchange(in_object_, true)) return true;
    if (!nested_ || in_list_ || !outer_.empty()) refuse();
    outer_ = fields.back().key + '.';
    return null();
  }
  bool end_object() override {
    outer_.clear();
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    if (in_list_) refuse();
    return in_list_ = add({Given::Wholes()});
  }
  bool end_array() override { return std::exchange(in_list_, false); }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    throw InputError(say("this is not valid JSON, at byte {}; each line must be one whole object", byte));
  }

 private:
  [[nodiscard]] std::string quoted_key() const { return quote_token(decode_bytes(fields.back().key)); }

  [[noreturn]] void refuse() const {
    if (!in_object_) throw InputError(R"(this is not a JSON object, such as {"seen": "Kh 7s"})");
    throw InputError(say("{} must be a text, a number, true, false or a list of them", quoted_key()));
  }

  bool add(Given given) {
    if (!in_object_) refuse();
    if (in_list_) {
      fields.back().value.push(std::move(given));
    } else {
      fields.back().value = std::move(given);
    }
    return true;
  }

  bool nested_;
  bool in_object_ = false;
  bool in_list_ = false;
  std::string outer_;
};

}  // namespace

std::vector<Setting> read_json_fields(std::string_view json, bool nested) {
  FieldCollector collector(nested);
  nlohmann::json::sax_parse(json, &collector);
  return std::move(collector.fields);
}

}  // namespace refait
