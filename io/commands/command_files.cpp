#include "io/commands/command_files.hpp"

#include "io/commands/shard_option.hpp"
#include "io/store/cache_file.hpp"
#include "io/store/table_parts.hpp"

namespace refait::commands {

namespace {

bool names_file(const Option& option) {
  return *option.name != '-' || option.file.access || option.value == std::string_view("FILE");
}

bool is_log(const std::string& name) { return name == "--log" || name == "FILE"; }

}  // namespace

FileAccess access_of(const Option& option) {
  return option.file.access.value_or(
      names_file(option) && !is_log(argument_name(option)) ? FileAccess::written : FileAccess::read);
}

std::vector<FileUse> files_of(const Command& command, const Arguments& arguments) {
  using enum FileAccess;
  std::vector<FileUse> uses;
  if (command.reads_standard_input) uses.push_back({"standard input", "-", read});
  for (const Option& option : command.options) {
    if (!option.file.used || arguments.has(option.file.unless)) continue;
    const std::string name = argument_name(option);
    const bool operand = !name.starts_with('-');
    const bool log = is_log(name);
    const FileAccess access = access_of(option);
    const std::string role = option.file.noun != nullptr ? option.file.noun : operand && log ? "a log" : name;
    std::vector<std::string> values = arguments.texts(name);
    if (option.name == std::string_view("[FILE]") && values.empty()) values.emplace_back("-");
    if (name == "--cache" && values.empty()) values.push_back(default_cache_path().value_or(""));
    for (const std::string& value : values) {
      const bool sharded = operand && std::ranges::count(command.options, "--shard", argument_name) > 0;
      if (option.file.or_folder) {
        for (const std::string& table : tables_at(value)) uses.push_back({role, table, access});
      } else if (names_file(option)) {
        uses.push_back({role, sharded ? read_shard(arguments, value).path : value, access});
      }
      if (!operand && value.starts_with('@') && (access == read || log))
        uses.push_back({role, value.substr(1), access});
    }
  }
  return uses;
}

}  // namespace refait::commands
