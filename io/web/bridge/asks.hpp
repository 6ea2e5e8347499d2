// The answer to each of the page's asks.
#pragma once

#include "io/report/value.hpp"
#include "io/web/bridge/request.hpp"

namespace refait::web {

Value answer_start(const Fields& request, const Warn& warn);
Value answer_taille(const Fields& request, const Warn& warn);
Value answer_import(const Fields& request, const Warn& warn);
Value answer_export(const Fields& request, const Warn& warn);

Value answer_odds(const Fields& request, const Warn& warn);
Value answer_prison(const Fields& request, const Warn& warn);
Value answer_hit(const Fields& request, const Warn& warn);
Value answer_series(const Fields& request, const Warn& warn);

// A reply for a request, both in JSON. Whatever the core refuses is a reply too.
std::string call(const std::string& request);

}  // namespace refait::web
