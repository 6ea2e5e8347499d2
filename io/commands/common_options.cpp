#include "io/commands/common_options.hpp"

#include "io/notation/place.hpp"
#include "io/notation/unicode.hpp"
#include "io/store/text_file.hpp"
#include "state/error.hpp"

namespace refait::commands {

Options common_options() {
  return {
      {"--format", "text|json|csv", "How to print the result (default text)"},
      {"--digits", "N", "Decimal places, correctly rounded"},
      {"--exact", "", "Fractions instead of decimals in text and CSV"},
      {"--decimal-comma", "",
       "CSV with ; between cells and decimal commas, for French or Italian spreadsheets"},
      {"--split-fractions", "", "CSV with a numerator and a denominator column for each exact fraction"},
      {"--encoding", "NAME",
       "Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252)"},
      {"--no-cache", "", "Neither read nor write the cache"},
      {"-v,--verbose", "", "Say more on standard error"},
      {"-q,--quiet", "", "No warnings and no progress"},
  };
}

Options all_options(const Command& command) {
  Options options = command.options;
  for (const Option& option : common_options()) {
    if (std::ranges::count(command.options, argument_name(option), argument_name) == 0)
      options.push_back(option);
  }
  return options;
}

Encoding read_encoding(const Arguments& arguments) {
  Encoding encoding;
  if (const auto name = arguments.text("--encoding"))
    blame_token({"--encoding"}, decode_bytes(*name), [&] { encoding = Encoding::named(*name); });
  return encoding;
}

OpenText text_opener(const Arguments& arguments, const std::string& path) {
  return [path, attached = arguments.attached(path), encoding = read_encoding(arguments)] {
    return attached ? TextSource::of_bytes(path, *attached, encoding) : open_text(path, encoding);
  };
}

Style read_style(const Command& command, const Arguments& arguments) {
  Style style;
  if (arguments.has("--format")) {
    const Options options = all_options(command);
    // A format of a command's own comes after the common three, and has no style.
    const std::size_t format =
        arguments.choice("--format", std::ranges::find(options, "--format", argument_name)->value);
    style.format =
        format <= static_cast<std::size_t>(Format::csv) ? static_cast<Format>(format) : Format::text;
  }
  if (const auto digits = arguments.integer("--digits", 0, kMaxDigits))
    style.digits = static_cast<int>(*digits);
  style.exact = arguments.has("--exact");
  style.decimal_comma = arguments.has("--decimal-comma");
  style.split_fractions = arguments.has("--split-fractions");
  if (style.decimal_comma || style.split_fractions) {
    if (style.format != Format::csv && arguments.has("--format"))
      throw InputError(
          "--decimal-comma and --split-fractions shape CSV; give --format csv, or leave them out");
    style.format = Format::csv;
  }
  read_encoding(arguments);  // a wrong name is refused even if no file is read
  return style;
}

}  // namespace refait::commands
