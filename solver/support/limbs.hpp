// For the engines that work on GMP's limbs directly.
#pragma once

#include <gmpxx.h>

#include <type_traits>

#include "solver/support/arena.hpp"

namespace refait {

static_assert(GMP_NUMB_BITS == 64 && std::is_same_v<mp_limb_t, Word>, "refait needs GMP with 64-bit limbs");

// A number in limbs that may have zeros on top, as GMP reads it. It is valid while the limbs are.
class LimbView {
 public:
  LimbView(const Word* limbs, std::size_t size) { mpz_roinit_n(view_, limbs, static_cast<mp_size_t>(size)); }
  [[nodiscard]] mpz_srcptr get() const { return view_; }
  [[nodiscard]] mpz_class copy() const { return mpz_class(view_); }

 private:
  mpz_t view_;
};

}  // namespace refait
