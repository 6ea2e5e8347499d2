// For the engines that work on GMP's limbs directly.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <type_traits>

namespace refait {

// One digit of a GMP number: 64 bits on most systems, 32 in WebAssembly.
using Limb = mp_limb_t;
inline constexpr int kLimbBits = GMP_NUMB_BITS;
using DoubleLimb = std::conditional_t<kLimbBits == 64, __uint128_t, std::uint64_t>;
static_assert(8 * sizeof(DoubleLimb) == 2 * std::size_t{kLimbBits}, "refait needs GMP without nails");

constexpr int limbs_for(int bits, int limb_bits = kLimbBits) { return (bits + limb_bits - 1) / limb_bits; }
inline int bit_size(const mpz_class& number) {
  return static_cast<int>(mpz_sizeinbase(number.get_mpz_t(), 2));
}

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
