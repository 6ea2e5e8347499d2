// The errors alone. refait.hpp includes them too.
#pragma once

#include "state/error.hpp"
