// The one way in. Each question is a struct of typed members, with a table of its fields. A front end fills
// it, by that table or directly, and has it answered here.
#pragma once

#include <utility>

#include "io/requests/context.hpp"
#include "io/text/field_types.hpp"

namespace refait::requests {

// The program's exit codes.
enum class Ending { done = 0, disagreement = 1, bad_input = 2, past_limit = 3, bad_file = 4 };

Ending ending_of(const Error& error);

// A request that the library asks also has solve(context), which returns what show() reports.
class Request {
 public:
  Request() = default;
  Request(const Request&) = default;
  Request(Request&&) = default;
  Request& operator=(Request&&) = default;
  virtual ~Request() = default;

  Manner manner;

  // The tables refer to this object's members.
  [[nodiscard]] virtual Fields own_fields() = 0;
  [[nodiscard]] Fields common_fields();
  [[nodiscard]] Fields fields();  // both

  virtual Ending show(Context& context) = 0;
};

// Holds every field to its range and to the other fields, however it was filled.
void check(Request& request, Context& context);

template <class Asked, class... More>
auto answer(Asked& request, Context& context, More&&... more) {
  check(request, context);
  return request.solve(context, std::forward<More>(more)...);
}

// The same, with the answer as a report to the context.
inline Ending answer_in_report(Request& request, Context& context) {
  check(request, context);
  return request.show(context);
}

}  // namespace refait::requests
