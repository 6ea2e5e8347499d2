// GMP aborts the process when the system refuses it memory. This makes that a std::bad_alloc.
#pragma once

namespace refait::python {

// Unless another module of the process has given GMP an allocator.
void guard_gmp_memory();

// Before and after each piece of work.
void refill_gmp_reserve();

// Throws std::bad_alloc if the reserve has been spent.
void expect_gmp_reserve();

}  // namespace refait::python
