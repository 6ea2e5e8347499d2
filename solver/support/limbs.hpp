// For the engines that work on GMP's limbs directly.
#pragma once

#include <gmpxx.h>

#include <cstddef>

namespace refait {

// One digit of a GMP number: 64 bits on most systems, 32 in WebAssembly.
using Limb = mp_limb_t;
static_assert(GMP_NAIL_BITS == 0, "refait needs GMP without nails");

// A number in limbs that may have zeros on top, as GMP reads it. It is valid while the limbs are.
class LimbView {
 public:
  LimbView(const Limb* limbs, std::size_t size) { mpz_roinit_n(view_, limbs, static_cast<mp_size_t>(size)); }
  [[nodiscard]] mpz_srcptr get() const { return view_; }
  [[nodiscard]] mpz_class copy() const { return mpz_class(view_); }

 private:
  mpz_t view_;
};

}  // namespace refait
