// refait._native. Its types are written out in refait/_native.pyi.
#include <nanobind/nanobind.h>

#include <string>
#include <vector>

#include "io/commands/batch_lines.hpp"
#include "io/commands/common_options.hpp"
#include "io/python/native/call.hpp"
#include "state/coup.hpp"

namespace refait::python {
namespace {

using commands::Command;

struct NamedCommand {
  std::string words;  // "table build"
  Command command;
};

// Never destroyed, since a daemon thread may be using it when the process ends.
const std::vector<NamedCommand>& named_commands() {
  static const auto* const all = [] {
    auto* list = new std::vector<NamedCommand>;
    for (const Command& command : commands::game_commands()) {
      if (command.run != nullptr) list->push_back({command.name, command});
      for (const Command& inner : command.subcommands)
        list->push_back({std::string(command.name) + ' ' + inner.name, inner});
    }
    return list;
  }();
  return *all;
}

nb::list describe_commands() {
  nb::list described;
  for (const auto& [words, command] : named_commands()) {
    nb::list options;
    for (const commands::Option& option : all_options(command)) {
      options.append(nb::make_tuple(str_of(argument_name(option)), option.name, option.value, option.help,
                                    option.repeats, commands::access_of(option) == FileAccess::read));
    }
    described.append(nb::make_tuple(str_of(words), command.summary, options));
  }
  return described;
}

std::string string_of(nb::handle bytes) {
  const auto held = nb::cast<nb::bytes>(bytes);
  return {held.c_str(), held.size()};
}

nb::object run_command(Call& call, std::size_t index, const nb::list& given, const nb::list& attached,
                       const nb::callable& listen) {
  commands::Arguments arguments;
  for (const nb::handle pair : given) arguments.add(string_of(pair[0]), string_of(pair[1]));
  for (const nb::handle pair : attached) arguments.attach(string_of(pair[0]), string_of(pair[1]));
  return call.run(named_commands().at(index).command, arguments, listen);
}

void define_module(nb::module_& module) {
  // Results that a program still holds when it ends are no leak.
  nb::set_leak_warnings(false);
  module.attr("VERSION") = REFAIT_VERSION;
  module.attr("LOWEST_TOTAL") = kRowTarget;
  module.def("commands", describe_commands);
  module.def("batch_keys", [] {
    nb::list keys;
    for (const std::string& key : commands::batch_keys()) keys.append(str_of(key));
    return keys;
  });
  nb::class_<Node>(module, "Node")
      .def("keys", &Node::keys)
      .def("__getitem__", &Node::field)
      .def("__contains__", &Node::has)
      .def("lines", &Node::lines);
  nb::class_<Call>(module, "Call")
      .def("__init__",
           [](Call* call, bool in_columns, bool refusals) { new (call) Call({in_columns, refusals}); })
      .def("run", run_command)
      .def("enter", [](Call& call, const nb::bytes& line,
                       const nb::callable& listen) { return call.enter(string_of(line), listen); })
      .def("close", &Call::close)
      .def("result", &Call::result)
      .def("records", &Call::records);
}

}  // namespace
}  // namespace refait::python

NB_MODULE(_native, module) {
  refait::python::define_module(module);
}  // NOLINT(performance-unnecessary-value-param)
