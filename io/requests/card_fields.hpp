// The types of field that hold cards, counts and logs. Their text is read only when the request is answered.
#pragma once

#include "io/requests/context.hpp"
#include "io/text/field_types.hpp"

namespace refait::requests {

// Text as it is, or the items of a list, each of which must be a word.
std::string words_given(const Given& given, std::string_view separator);

// Text is cards, and never names a file.
struct CardsType : types::TextFile {
  CardsType() : TextFile(nullptr, "CARDS") { shape = Shape::cards; }
  static TextOrFile read(const Given& given, const FieldType& type);
};

struct LogType : types::TextFile {
  explicit LogType(const char* its_noun = nullptr) : TextFile(its_noun) { shape = Shape::log; }
};

struct CountsGiven {
  TextOrFile text{};
  std::optional<Given::Wholes> numbers{};  // instead

  explicit operator bool() const { return text || numbers; }
};

struct CountsType : types::TextFile {
  CountsType() : TextFile(nullptr, "X1,...,X10") { shape = Shape::counts; }
  static CountsGiven read(const Given& given, const FieldType& type);
  static Given show(const CountsGiven& counts, const FieldType& /*type*/) { return {counts.text.path}; }
};

Given::Wholes counts_of_list(const Given& list);

Field language_field(std::optional<Language>& language);

// Hands over each card of a field in order, with its copies. An error or a warning names the field.
void read_cards(std::string_view field, const TextOrFile& cards, CardReading reading, Context& context,
                const std::function<void(const Card&, std::int64_t copies)>& use);

// The same, once for each copy.
void read_each_card(std::string_view field, const TextOrFile& cards, Language language, Context& context,
                    const std::function<void(const Card&)>& use);

}  // namespace refait::requests
