// The one file that includes CLI11, which is slow to compile.
#include "io/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <string_view>

#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::cli {
namespace {

void declare_option(CLI::App& app, const Option& option) {
  const std::string name = option.name;
  if (name.starts_with('-')) {
    if (*option.value == '\0') {
      app.add_flag(name)->description(option.help)->disable_flag_override();
    } else {
      app.add_option(name)->description(option.help)->type_name(option.value)->take_all();
    }
    return;
  }
  CLI::Option* operand = app.add_option(argument_name(option));
  operand->description(option.help)->required(!name.starts_with('['));
  if (name.find("...") != std::string::npos) operand->expected(1, -1)->allow_extra_args()->take_all();
}

void declare_commands(CLI::App& parent, const std::vector<Command>& commands) {
  parent.require_subcommand(0, 1);
  for (const Command& command : commands) {
    CLI::App* app = parent.add_subcommand(command.name, command.summary);
    app->footer(fmt::format("Example:\n  {}", command.example));
    // Declared only for the command in use, since declaring them all is most of the start-up time.
    app->preparse_callback([app, &command](std::size_t) {
      if (command.run == nullptr) return declare_commands(*app, command.subcommands);
      for (const Option& option : all_options(command)) declare_option(*app, option);
    });
  }
}

// CLI11 would give the next word to `--cache=`, and to a `--cache` whose value was an empty shell variable,
// even if that word is an option. It takes the words last first.
std::vector<std::string> words_for_parser(const std::vector<Command>& commands,
                                          std::vector<std::string> words) {
  const std::vector<Command>* choices = &commands;
  Options options = join({common_options(), {{"-h,--help", "", ""}}});
  const auto option_in = [&options](std::string_view word) {
    return std::ranges::find_if(options, [name = word.substr(0, word.find('='))](const Option& option) {
      const std::string_view names = option.name;
      return name.starts_with('-') &&
             (name == argument_name(option) || name == names.substr(0, names.find(',')));
    });
  };
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    if (const auto command = std::ranges::find(*choices, *word, &Command::name); command != choices->end()) {
      choices = &command->subcommands;
      options = join({options, command->options});
    }
    const auto option = option_in(*word);
    if (option == options.end() || *option->value == '\0') continue;
    if (word->find('=') == word->size() - 1) {
      word->pop_back();
      word = words.emplace(word + 1);
    } else if (word->find('=') == std::string::npos && word + 1 != words.end() &&
               option_in(*++word) != options.end()) {
      throw InputError(fmt::format("{} needs a value before '{}'", option->name, *word));
    }
  }
  return {words.rbegin(), words.rend()};
}

// The innermost command that was named, and the words that call it.
struct Chosen {
  const CLI::App* app;
  const std::vector<Command>* choices;
  const Command* command = nullptr;
  std::string words = "refait";
};

Chosen find_chosen(const CLI::App& app, const std::vector<Command>& commands) {
  Chosen chosen{&app, &commands};
  while (!chosen.app->get_subcommands().empty()) {
    chosen.app = chosen.app->get_subcommands().front();
    chosen.command = &*std::ranges::find(*chosen.choices, chosen.app->get_name(), &Command::name);
    chosen.choices = &chosen.command->subcommands;
    chosen.words.append(" ").append(chosen.command->name);
  }
  return chosen;
}

[[noreturn]] void refuse_usage(const Chosen& chosen, std::string_view cause) {
  std::string names;
  for (const Command& command : *chosen.choices) names.append(names.empty() ? "" : ", ").append(command.name);
  if (!names.empty()) names = fmt::format("; the commands are {}", names);
  throw InputError(fmt::format("{}{} (see '{} --help')", cause, names, chosen.words));
}

[[noreturn]] void refuse_stray_option(const CLI::App& app, const Chosen& chosen, const std::string& word) {
  const std::string name = word.substr(0, word.find('='));
  const std::vector<std::string> after_command = chosen.app->remaining();
  const bool too_early = chosen.app != &app && std::ranges::find(after_command, word) == after_command.end();
  if (too_early && chosen.app->get_option_no_throw(name) != nullptr) {
    refuse_usage(chosen, fmt::format("put '{0}' after the command, as in '{1} {0}'", name, chosen.words));
  }
  refuse_usage(chosen, fmt::format("'{}' is not an option here", word));
}

}  // namespace

std::vector<Command> all_commands() {
  std::vector<Command> commands = game_commands();
  commands.push_back(poker_command());
  commands.push_back(classic_command());
  return commands;
}

Invocation parse_command_line(const std::vector<Command>& commands, int argc, const char* const* argv) {
  CLI::App app("Exact odds of trente et quarante, from any partly dealt shoe.", "refait");
  app.set_version_flag("--version", "refait " REFAIT_VERSION, "Print the version");
  app.set_help_flag("-h,--help", "Print this help");
  app.footer("Example:\n  refait odds --seen \"Kh 7s 2d 10c\" --noir \"9h 5c\"");
  app.allow_extras();
  declare_commands(app, commands);
  try {
    app.parse(words_for_parser(commands, {argv + std::min(argc, 1), argv + argc}));
  } catch (const CLI::CallForVersion& version) {
    return {.reply = std::string(version.what()) + '\n'};
  } catch (const CLI::CallForHelp&) {
    return {.reply = app.help()};
  } catch (const CLI::ParseError& error) {
    refuse_usage(find_chosen(app, commands), error.what());
  }

  const Chosen chosen = find_chosen(app, commands);
  const bool runnable = chosen.choices->empty();
  for (const std::string& word : app.remaining(true)) {
    if (word == "--") continue;
    if (word.starts_with('-')) refuse_stray_option(app, chosen, word);
    refuse_usage(chosen,
                 runnable ? fmt::format("'{}' was not expected; put a list in quotes, as one argument", word)
                          : fmt::format("'{}' is not a command", word));
  }
  if (!runnable) refuse_usage(chosen, "a command is required");

  Invocation invocation{chosen.command};
  const auto repeats = [&](const std::string& name) {
    return std::ranges::any_of(chosen.command->options,
                               [&](const Option& option) { return option.repeats && name == option.name; });
  };
  for (const CLI::Option* option : chosen.app->get_options()) {
    if (option->nonpositional() && option->get_expected_min() > 0 && option->count() > 1 &&
        !repeats(option->get_name())) {
      refuse_usage(chosen,
                   fmt::format("{} was given {}; give it once{}", option->get_name(),
                               option->count() == 2 ? "twice" : fmt::format("{} times", option->count()),
                               option->get_name() == "--rules"
                                   ? ", or set the files side by side with 'refait compare'"
                                   : ""));
    }
    for (const std::string& value : option->results()) invocation.arguments.add(option->get_name(), value);
  }
  return invocation;
}

}  // namespace refait::cli
