#include <emscripten/bind.h>

#include "io/web/bridge/asks.hpp"

EMSCRIPTEN_BINDINGS(refait) { emscripten::function("call", &refait::web::call); }
