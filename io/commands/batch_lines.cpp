#include "io/commands/batch_lines.hpp"

#include <algorithm>

#include "io/commands/rule_options.hpp"
#include "io/commands/shoe_options.hpp"
#include "io/commands/solve_options.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::commands {
namespace {

Options chosen_options(Options options, std::initializer_list<std::string_view> names) {
  std::erase_if(options,
                [names](const Option& option) { return std::ranges::count(names, option.name) == 0; });
  return options;
}

bool line_gives(const BatchLine& line, std::string_view key) {
  return std::ranges::count(line.fields, key, &NamedText::name) > 0;
}

bool changes_rules(const NamedText& field) {
  static const Options kRuleOptions = rule_options();
  return std::ranges::any_of(kRuleOptions,
                             [&](const Option& option) { return field.name == option.name + 2; });
}

}  // namespace

Options batch_default_options() {
  return join(
      {chosen_options(odds_command().options, {"--packs", "--burn", "--lang", "--joint", "--lengths"}),
       rule_options(), solve_options()});
}

std::vector<std::string> batch_keys() {
  std::vector<std::string> keys;
  for (const Option& option :
       join({position_options(), chosen_options(odds_command().options, {"--joint", "--lengths", "--engine"}),
             rule_options()}))
    keys.emplace_back(option.name + 2);
  return keys;
}

BatchLines::BatchLines(const Arguments& arguments, FrontEnd& front_end)
    : front_end_(front_end),
      extras_{arguments.has("--joint"), arguments.has("--lengths")},
      rules_file_(read_rules(arguments, read_file_name(arguments, "--rules"))),
      house_(std::make_shared<House>(with_rule_options(arguments, rules_file_).house())),
      offer_(std::make_shared<Offer>(house_->rules)) {
  for (const Option& option :
       join({chosen_options(batch_default_options(), {"--packs", "--burn", "--lang", "--engine"}),
             single_rule_options(),
             {{"--encoding", "", ""}}})) {
    if (const auto value = arguments.text(option.name)) defaults_.push_back({option.name + 2, *value});
  }
  static_cast<void>(read({}, [](std::string_view) {}));
}

Arguments BatchLines::arguments_of(const BatchLine& line) const {
  Arguments arguments;
  for (const auto& [key, text] : line.fields) {
    if (text == "@-" || (text == "-" && (key == "log" || key == "rules")))
      throw InputError(fmt::format("--{}: a line of a batch cannot read standard input", key));
    if (line.counts && (key == "counts" || key == "remaining" || key == "packs" || key == "seen"))
      throw InputError(fmt::format("the counts cannot be used with --{}; give one of them", key));
    arguments.add("--" + key, text);
  }
  const bool own_shoe = line.counts || line_gives(line, "counts") || line_gives(line, "remaining");
  for (const auto& [key, text] : defaults_) {
    if (!line_gives(line, key) && (key != "packs" || !own_shoe)) arguments.add("--" + key, text);
  }
  return arguments;
}

BatchLines::Asked BatchLines::read(const BatchLine& line, const Warn& warn) const {
  const Arguments arguments = arguments_of(line);
  std::shared_ptr<const House> house = house_;
  std::shared_ptr<const Offer> offer = offer_;
  if (std::ranges::any_of(line.fields, changes_rules)) {
    const auto file = read_file_name(arguments, "--rules");
    house = std::make_shared<House>(
        with_rule_options(arguments, file ? read_rules(arguments, file) : rules_file_).house());
    offer = std::make_shared<Offer>(house->rules);
  }
  const auto flag = [&arguments](const char* option, bool otherwise) {
    const auto word = arguments.text(option);
    return word ? parse_truth(option, *word) : otherwise;
  };
  const Extras extras{flag("--joint", extras_.joint), flag("--lengths", extras_.lengths)};
  PositionText text = read_position_options(arguments, front_end_, *house);
  text.warn = warn;
  text.counts_read = line.counts;
  return {{read_position(text), std::move(offer), extras, read_engine(arguments)}, std::move(house)};
}

}  // namespace refait::commands
