// Writes the manual page or a shell's completion from the commands themselves, at build time.
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "io/cli/command_line.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

// A command with the words that call it, such as "table build".
struct CommandPath {
  std::string words;
  const Command* command;
};

void list_paths(const std::vector<Command>& commands, const std::string& before,
                std::vector<CommandPath>& paths) {
  for (const Command& command : commands) {
    paths.push_back({before + command.name, &command});
    list_paths(command.subcommands, before + command.name + ' ', paths);
  }
}

bool is_operand(const Option& option) { return *option.name != '-'; }

std::string long_name(const Option& option) {
  const std::string_view name = option.name;
  return std::string(name.substr(name.find("--")));
}

std::string replaced(std::string_view text, std::string_view letters, std::string_view prefix) {
  std::string out;
  for (const char letter : text)
    out.append(letters.find(letter) == std::string_view::npos ? "" : prefix) += letter;
  return out;
}

std::string roff(std::string_view text) { return "\\&" + replaced(text, "-", "\\"); }

std::string roff_options(const Options& options) {
  std::string page;
  for (const Option& option : options) {
    page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(option.name), roff(option.value),
                        roff(option.help));
  }
  return page;
}

std::string manual_page(const std::vector<CommandPath>& paths) {
  std::string page = R"(.\" -*- coding: utf-8 -*-
.TH REFAIT 1 "" "refait )" REFAIT_VERSION R"(" "User Commands"
.SH NAME
refait \- exact odds of trente et quarante from any partly dealt shoe
.SH SYNOPSIS
.B refait
.I command
.RI [ options ]
.SH DESCRIPTION
The noir row is dealt until its total passes 30, then the rouge row, and the lower total wins.
A refait, 31 and 31, costs half of each stake.
Every chance is computed as an exact fraction.
Results go to standard output, and all else to standard error.
.PP
A card is a rank with a suit (Kh), with a colour (7r, 7b) or bare (7); 7*3 repeats it and ? is a card gone unseen.
Cards and counts may be given as @FILE, or as @\- for standard input.
.SH OPTIONS OF EVERY COMMAND
)";
  page += roff_options(common_options()) + ".SH COMMANDS\n";
  for (const auto& [words, command] : paths) {
    if (command->run == nullptr) continue;
    page +=
        fmt::format(".SS refait {}\n{}.\n{}", words, roff(command->summary), roff_options(command->options));
    page += fmt::format(".PP\nExample:\n.EX\n{}\n.EE\n", roff(command->example));
  }
  return page + R"(.SH EXIT STATUS
.IP 0
Done, perhaps with warnings.
.IP 1
A cross-check disagreed, or an internal error.
.IP 2
Bad usage or input.
.IP 3
Past a limit of size or memory.
.IP 4
A file cannot be read or written, is damaged, or has a newer format.
.IP 130
Stopped by Ctrl-C. The same command resumes a table.
.SH ENVIRONMENT
.TP
.B REFAIT_VECTOR
Forces a vector path: portable, neon, avx2 or avx512. The answers are the same on each.
.SH FILES
.TP
.IR $XDG_CACHE_HOME/refait/states.sqlite ", or else " \(ti/.cache/refait/states.sqlite
The cache of solved states.
)";
}

// "text|json|csv" as "text json csv"; empty if the value is not one of a few words.
std::string choices_of(const Option& option) {
  std::string words = option.value;
  if (words.find('|') == std::string::npos ||
      words.find_first_not_of("abcdefghijklmnopqrstuvwxyz|") != std::string::npos)
    return "";
  for (char& letter : words) letter = letter == '|' ? ' ' : letter;
  return words;
}

std::string command_names(const std::vector<Command>& commands) {
  std::string names;
  for (const Command& command : commands) names.append(command.name).append(" ");
  return names;
}

// Where it offers nothing, the shell falls back on file names.
std::string bash_completion(const std::vector<Command>& commands, const std::vector<CommandPath>& paths) {
  std::string cases;
  for (const CommandPath& path : paths) {
    const Command& command = *path.command;
    if (command.run == nullptr) {
      cases +=
          fmt::format("    '{} ') words='{}--help' ;;\n", path.words, command_names(command.subcommands));
      continue;
    }
    std::string names;
    std::string values;
    for (const Option& option : all_options(command)) {
      if (is_operand(option)) continue;
      names.append(long_name(option)).append(" ");
      if (*option.value != '\0')
        values += fmt::format("        {}) words='{}' ;;\n", long_name(option), choices_of(option));
    }
    cases += fmt::format(
        "    '{} '*)\n      case $previous in\n{}        *) [[ $current == -* ]] && words='{}--help' ;;\n    "
        "  esac ;;\n",
        path.words, values, names);
  }
  return fmt::format(R"(_refait() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
    ' ') words='{}--help --version' ;;
{}  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _refait refait
)",
                     command_names(commands), cases);
}

std::string fish_completion(const std::vector<CommandPath>& paths) {
  const auto inside = [](std::string words) {
    if (const std::size_t space = words.find(' '); space != std::string::npos)
      words.replace(space, 1, "; and __fish_seen_subcommand_from ");
    return "__fish_seen_subcommand_from " + words;
  };
  std::string script;
  for (const auto& [words, command] : paths) {
    const std::size_t space = words.find(' ');
    const std::string offered = space == std::string::npos
                                    ? "__fish_use_subcommand"
                                    : inside(words.substr(0, space)) + "; and __fish_is_nth_token 2";
    script += fmt::format("complete -c refait -f -n '{}' -a {} -d '{}'\n", offered, command->name,
                          replaced(command->summary, "'\\", "\\"));
    for (const Option& option : command->run == nullptr ? Options{} : all_options(*command)) {
      if (is_operand(option)) continue;
      const std::string choices = choices_of(option);
      const std::string value = !choices.empty()        ? " -x -a '" + choices + "'"
                                : *option.value != '\0' ? " -r"
                                                        : "";
      script += fmt::format("complete -c refait -n '{}' -l {}{} -d '{}'\n", inside(words),
                            long_name(option).substr(2), value, replaced(option.help, "'\\", "\\"));
    }
  }
  return script;
}

std::string document(std::string_view kind) {
  const std::vector<Command> commands = all_commands();
  std::vector<CommandPath> paths;
  list_paths(commands, "", paths);
  if (kind == "man") return manual_page(paths);
  if (kind == "bash") return bash_completion(commands, paths);
  return kind == "fish" ? fish_completion(paths) : "";
}

}  // namespace
}  // namespace refait::cli

int main(int argc, char** argv) {
  const std::string text = refait::cli::document(argc == 2 ? argv[1] : "");
  return !text.empty() && std::fputs(text.c_str(), stdout) >= 0 ? 0 : 1;
}
