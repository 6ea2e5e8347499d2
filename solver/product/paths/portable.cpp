// For any processor, in plain C++. Compilers pair the two lanes where they can.
#include "solver/product/paths/loops.hpp"

const refait::product::Kernel* refait::product::portable_kernel() { return &kKernelFor<Lanes<double, 2>>; }
