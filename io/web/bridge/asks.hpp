// The answer to each of the page's asks.
#pragma once

#include "io/report/formats/value.hpp"
#include "io/web/bridge/request.hpp"

namespace refait::web {

Value answer_start(Ask& ask);
Value answer_taille(Ask& ask);
Value answer_import(Ask& ask);
Value answer_export(Ask& ask);

Value answer_odds(Ask& ask);
Value answer_prison(Ask& ask);
Value answer_hit(Ask& ask);
Value answer_series(Ask& ask);

// A reply for a request, both in JSON. Whatever the core refuses is a reply too.
std::string call(const std::string& request);

}  // namespace refait::web
