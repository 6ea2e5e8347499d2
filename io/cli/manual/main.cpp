// Writes the manual page or a shell's completion from the commands themselves, at build time.
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

#include "io/cli/options.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

using requests::Command;

std::string replaced(std::string_view text, std::string_view letters, std::string_view prefix) {
  std::string out;
  for (const char letter : text)
    out.append(letters.find(letter) == std::string_view::npos ? "" : prefix) += letter;
  return out;
}

std::string roff(std::string_view text) { return "\\&" + replaced(text, "-", "\\"); }

std::string roff_options(const std::vector<Option>& options) {
  std::string page;
  for (const Option& option : options) {
    page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(option.names()), roff(option.value),
                        roff(option.help));
  }
  return page;
}

std::string manual_page() {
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
  // The memoir has no options of its own.
  page += roff_options(options_of(*requests::find_command("memoir"))) + ".SH COMMANDS\n";
  for (const Command& command : requests::commands()) {
    if (command.make == nullptr) continue;
    page += fmt::format(".SS refait {}\n{}.\n{}", command.words, roff(command.summary),
                        roff_options(options_of(command.make()->own_fields())));
    page += fmt::format(".PP\nExample:\n.EX\n{}\n.EE\n", roff(command.example));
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

// Where it offers nothing, the shell falls back on file names.
std::string bash_completion() {
  std::string cases;
  for (const Command& command : requests::commands()) {
    if (command.make == nullptr) {
      cases += fmt::format("    '{} ') words='{} --help' ;;\n", command.words, names_in(command.words, " "));
      continue;
    }
    std::string names;
    std::string values;
    for (const Option& option : options_of(command)) {
      if (option.is_operand()) continue;
      names.append(option.name).append(" ");
      if (!option.value.empty())
        values += fmt::format("        {}) words='{}' ;;\n", option.name, choices_of(option));
    }
    cases += fmt::format(
        "    '{} '*)\n      case $previous in\n{}        *) [[ $current == -* ]] && words='{}--help' ;;\n    "
        "  esac ;;\n",
        command.words, values, names);
  }
  return fmt::format(R"(_refait() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
    ' ') words='{} --help --version' ;;
{}  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _refait refait
)",
                     names_in("", " "), cases);
}

std::string fish_completion() {
  const auto inside = [](std::string words) {
    if (const std::size_t space = words.find(' '); space != std::string::npos)
      words.replace(space, 1, "; and __fish_seen_subcommand_from ");
    return "__fish_seen_subcommand_from " + words;
  };
  std::string script;
  for (const Command& command : requests::commands()) {
    const std::string words(command.words);
    const std::size_t space = words.find(' ');
    const std::string offered = space == std::string::npos
                                    ? "__fish_use_subcommand"
                                    : inside(words.substr(0, space)) + "; and __fish_is_nth_token 2";
    script += fmt::format("complete -c refait -f -n '{}' -a {} -d '{}'\n", offered, command.name(),
                          replaced(command.summary, "'\\", "\\"));
    for (const Option& option : options_of(command)) {
      if (option.is_operand()) continue;
      const std::string choices = choices_of(option);
      const std::string value = !choices.empty()        ? " -x -a '" + choices + "'"
                                : !option.value.empty() ? " -r"
                                                        : "";
      script += fmt::format("complete -c refait -n '{}' -l {}{} -d '{}'\n", inside(words),
                            option.name.substr(2), value, replaced(option.help, "'\\", "\\"));
    }
  }
  return script;
}

std::string document(std::string_view kind) {
  if (kind == "man") return manual_page();
  if (kind == "bash") return bash_completion();
  return kind == "fish" ? fish_completion() : "";
}

}  // namespace
}  // namespace refait::cli

int main(int argc, char** argv) {
  const std::string text = refait::cli::document(argc == 2 ? argv[1] : "");
  return !text.empty() && std::fputs(text.c_str(), stdout) >= 0 ? 0 : 1;
}
