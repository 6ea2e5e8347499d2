// refait._native. Its types are written out in refait/_native.pyi.
#include <nanobind/nanobind.h>

#include <string>
#include <vector>

#include "io/python/native/call.hpp"
#include "io/python/native/spelling.hpp"
#include "state/coup.hpp"

namespace refait::python {
namespace {

nb::list describe(const Fields& fields) {
  static constexpr std::array kShapes{"flag",   "whole",     "packs", "amount", "wholes", "word",
                                      "choice", "pair",      "tags",  "ramp",   "cards",  "counts",
                                      "log",    "text_file", "file",  "shoes"};
  nb::list described;
  for (const Field& field : fields) {
    if (field.type.shape == FieldType::Shape::hidden) continue;
    const std::string keyword = identifier(field.name);
    described.append(nb::make_tuple(
        str_of(field.name), str_of(keyword), kShapes.at(static_cast<std::size_t>(field.type.shape)),
        field.type.placeholder, str_of(field.help_text(in_keywords, keyword)),
        field.role != Field::Role::option, field.role == Field::Role::operand, field.several));
  }
  return described;
}

void define_module(nb::module_& module) {
  // Results that a program still holds when it ends are no leak.
  nb::set_leak_warnings(false);
  module.attr("VERSION") = REFAIT_VERSION;
  module.attr("LOWEST_TOTAL") = kRowTarget;
  module.def("summary", [](const char* words) { return requests::find_command(words)->summary; });
  module.def("fields", [](const char* words) { return describe(Call(words, {}).fields()); });
  module.def("line_fields", [] {
    requests::OddsRequest odds;
    return describe(line_fields(odds));
  });
  nb::class_<Node>(module, "Node")
      .def("keys", &Node::keys)
      .def("__getitem__", &Node::field)
      .def("__contains__", &Node::has)
      .def("lines", &Node::lines);
  nb::class_<Call>(module, "Call")
      .def("__init__", [](Call* call, const char* words, bool in_columns,
                          bool refusals) { new (call) Call(words, {in_columns, refusals}); })
      .def("add_line", &Call::add_line, nb::arg(), nb::arg().none())
      .def("run", &Call::run)
      .def("enter", &Call::enter)
      .def("close", &Call::close)
      .def("result", &Call::result)
      .def("records", &Call::records);
}

}  // namespace
}  // namespace refait::python

NB_MODULE(_native, module) {
  refait::python::define_module(module);
}  // NOLINT(performance-unnecessary-value-param)
