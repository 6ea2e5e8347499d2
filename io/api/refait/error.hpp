// The errors alone. refait.hpp includes them too.
#pragma once

#include "refait/state/error.hpp"
