// For any processor, in plain C++. Compilers pair the two lanes where they can.
#include "solver/by_value/kernel/lanes.hpp"

const refait::by_value::Kernel* refait::by_value::portable_kernel() { return &kKernelFor<Lanes<double, 2>>; }
