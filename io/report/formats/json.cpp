#include "io/report/formats/json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "io/report/formats/decimal.hpp"

namespace refait {
namespace {

constexpr int kOneLine = -1;
constexpr std::size_t kUsualBytes = 1000;

// The library escapes text, but cannot hold a number of 400 digits, so the nesting is written here.
class JsonWriter {
 public:
  explicit JsonWriter(const Style& style) : style_(style) {}

  std::string text_of(const Value& value, int depth) && {
    out_.reserve(kUsualBytes);
    append(value, depth);
    out_ += '\n';
    return std::move(out_);
  }

 private:
  struct Written {
    const mpq_class* quantity = nullptr;
    std::size_t start = 0;
    std::size_t size = 0;
  };

  void append_string(const std::string& text) {
    // A field's name, which a long export repeats millions of times, needs no escaping.
    if (std::ranges::all_of(text,
                            [](char letter) { return (letter >= 'a' && letter <= 'z') || letter == '_'; })) {
      out_ += '"';
      out_ += text;
      out_ += '"';
    } else {
      out_ += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
  }

  // The four bets often have the same figures, which are copied rather than worked out again.
  void append_quantity(const mpq_class& quantity) {
    Written& last =
        written_[(mpz_getlimbn(quantity.get_num_mpz_t(), 0) + 3 * mpz_getlimbn(quantity.get_den_mpz_t(), 0)) %
                 written_.size()];
    if (last.quantity != nullptr && *last.quantity == quantity) {
      out_.append(out_, last.start, last.size);
      return;
    }
    const std::size_t start = out_.size();
    out_.append(R"({"exact": ")").append(fraction_digits(quantity));
    out_.append(R"(", "value": )").append(data_decimal(quantity, style_)) += '}';
    last = {&quantity, start, out_.size() - start};
  }

  void new_line(int level) { out_.append("\n").append(2 * static_cast<std::size_t>(level), ' '); }

  void append_items(const Value& value, int depth) {
    const bool object = value.kind() == Value::Kind::object;
    const auto& items = value.items();
    const auto is_literal = [](const Value& item) { return item.kind() == Value::Kind::literal; };
    const bool flat =
        depth == kOneLine || items.empty() || (!object && std::ranges::all_of(items, is_literal));
    out_ += object ? '{' : '[';
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (i > 0) out_ += ',';
      if (i > 0 && flat) out_ += ' ';
      if (!flat) new_line(depth + 1);
      if (object) {
        append_string(value.names()[i]);
        out_ += ':';
        out_ += ' ';
      }
      append(items[i], flat ? kOneLine : depth + 1);
    }
    if (!flat) new_line(depth);
    out_ += object ? '}' : ']';
  }

  void append(const Value& value, int depth) {
    switch (value.kind()) {
      case Value::Kind::null:
        out_ += "null";
        break;
      case Value::Kind::literal:
        out_ += value.text();
        break;
      case Value::Kind::text:
        append_string(value.text());
        break;
      case Value::Kind::quantity:
        append_quantity(value.quantity());
        break;
      case Value::Kind::array:
      case Value::Kind::object:
        append_items(value, depth);
    }
  }

  const Style& style_;
  std::string out_;
  std::array<Written, 61> written_{};
};

}  // namespace

std::string json_document(const Value& value, const Style& style) {
  return JsonWriter(style).text_of(value, 0);
}

std::string json_line(const Value& value, const Style& style) {
  return JsonWriter(style).text_of(value, kOneLine);
}

std::string data_decimal(const mpq_class& quantity, const Style& style) {
  return style.digits ? rounded_decimal(quantity, *style.digits) : round_trip_decimal(quantity);
}

}  // namespace refait
