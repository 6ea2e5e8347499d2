#include "io/cli/command_files.hpp"

#include "io/cli/shard_option.hpp"
#include "io/store/cache_file.hpp"
#include "io/store/table_parts.hpp"

namespace refait::cli {

std::vector<FileUse> files_of(const Command& command, const Arguments& arguments) {
  using enum FileAccess;
  std::vector<FileUse> uses;
  if (command.reads_standard_input) uses.push_back({"standard input", "-", read});
  for (const Option& option : command.options) {
    if (!option.file.used || arguments.has(option.file.unless)) continue;
    const std::string name = argument_name(option);
    const bool operand = !name.starts_with('-');
    const bool names_file = operand || option.file.access || option.value == std::string_view("FILE");
    const bool log = name == "--log" || name == "FILE";
    const FileAccess access = option.file.access.value_or(names_file && !log ? written : read);
    const std::string role = option.file.noun != nullptr ? option.file.noun : operand && log ? "a log" : name;
    std::vector<std::string> values = arguments.texts(name);
    if (option.name == std::string_view("[FILE]") && values.empty()) values.emplace_back("-");
    if (name == "--cache" && values.empty()) values.push_back(default_cache_path().value_or(""));
    for (const std::string& value : values) {
      const bool sharded = operand && std::ranges::count(command.options, "--shard", argument_name) > 0;
      if (option.file.or_folder) {
        for (const std::string& table : tables_at(value)) uses.push_back({role, table, access});
      } else if (names_file) {
        uses.push_back({role, sharded ? read_shard(arguments, value).path : value, access});
      }
      if (!operand && value.starts_with('@') && (access == read || log))
        uses.push_back({role, value.substr(1), access});
    }
  }
  return uses;
}

std::vector<std::string> possible_files(int argc, const char* const* argv) {
  std::vector<std::string> names{default_cache_path().value_or("")};
  for (int i = 1; i < argc; ++i) {
    const std::string word = argv[i];
    for (const std::size_t start : {std::size_t{0}, word.find('=') + 1, word.find('@') + 1})
      names.push_back(word.substr(start));
  }
  return names;
}

}  // namespace refait::cli
