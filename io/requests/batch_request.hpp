// The odds of many positions, answered in order on several threads.
#pragma once

#include "io/requests/batch_lines.hpp"

namespace refait::requests {

struct BatchRequest final : Request {
  TextOrFile positions{"-"};
  std::vector<BatchLine> lines;  // instead, if that is empty
  bool approximate = false;
  bool allow_files = false;
  OddsRequest each;  // the defaults of the lines, and how to solve

  Fields own_fields() override;
  Ending show(Context& context) override;

  // For positions that need no reading, of which `next` gives some until there are none. `Result` is Odds or
  // ApproximateAnalysis.
  template <class Result>
  void solve(Context& context, const std::function<std::vector<GamePosition>()>& next,
             const std::function<void(const Answered<Result>&)>& use);
};

}  // namespace refait::requests
