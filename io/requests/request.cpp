#include "io/requests/request.hpp"

#include <algorithm>

#include "io/text/unicode.hpp"

namespace refait::requests {
namespace {

struct EncodingType : types::Word {
  EncodingType() : Word("NAME") {}
  static Encoding read(const Given& given, const FieldType& /*type*/) {
    const std::string name = given.word();
    return blame_token({}, decode_bytes(name), [&] { return Encoding::named(name); });
  }
};

Style style_of(const Manner& manner) {
  Style style = manner.style;
  const bool shapes_csv = style.decimal_comma || style.split_fractions;
  style.format = manner.format.value_or(shapes_csv ? Format::csv : Format::text);
  if (!shapes_csv || style.format == Format::csv) return style;
  throw InputError(say("{} and {} shape CSV; give {}, or leave them out", mention("decimal-comma"),
                       mention("split-fractions"), mention("format", "csv")));
}

void check_standard_input_is_read_once(const Fields& fields) {
  const Field* reader = nullptr;
  for (const Field& field : fields) {
    for (const std::string& path : field.paths()) {
      if (path != "-" || field.type.access != FileAccess::read) continue;
      if (reader != nullptr)
        throw InputError(say("{} and {} cannot both read standard input; give a file", reader->in_words(),
                             reader == &field ? "another" : field.in_words()));
      reader = &field;
    }
  }
}

}  // namespace

Ending ending_of(const Error& error) {
  if (error.kind() == Error::Kind::limit) return Ending::past_limit;
  return error.kind() == Error::Kind::file ? Ending::bad_file : Ending::bad_input;
}

Fields Request::common_fields() {
  using namespace types;
  Style& style = manner.style;
  return {
      {"format", manner.format, Choice("text|json|csv"), "How to print the result (default text)"},
      {"digits", style.digits, Whole("N", 0, kMaxDigits),
       "Decimal places of the text and of estimates, correctly rounded"},
      {"exact", style.exact, Flag(), "Fractions instead of decimals in text and CSV"},
      {"decimal-comma", style.decimal_comma, Flag(),
       "CSV with ; between cells and decimal commas, for French or Italian spreadsheets"},
      {"split-fractions", style.split_fractions, Flag(),
       "CSV with a numerator and a denominator column for each exact fraction"},
      {"encoding", manner.encoding, EncodingType(),
       "Of the text files read, such as windows-1251 (default UTF-8)"},
      {"no-cache", manner.no_cache, Flag(), "Neither read nor write the cache"},
      Field("verbose", manner.verbose, Flag(), "Say more on standard error").excluding("quiet"),
      {"quiet", manner.quiet, Flag(), "No warnings and no progress"},
  };
}

Fields Request::fields() {
  Fields all = own_fields();
  for (const Field& field : common_fields()) {
    if (field.name != "format" || find_field(all, "format") == nullptr) all.push_back(field);
  }
  return all;
}

void check(Request& request, Context& context) {
  const Fields fields = request.fields();
  context.manner = request.manner;
  context.begin(fields);
  for (const Field& field : fields) field.check();
  check_together(fields);
  check_standard_input_is_read_once(fields);
  context.manner.style = style_of(request.manner);
}

}  // namespace refait::requests
