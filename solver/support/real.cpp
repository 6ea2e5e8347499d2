#include "solver/support/real.hpp"

#include <limits>

namespace refait {

double nearest_double(const mpq_class& number) {
  if (number == 0) return 0;
  MPFR_DECL_INIT(nearest, std::numeric_limits<double>::digits);
  mpfr_set_q(nearest, number.get_mpq_t(), MPFR_RNDN);
  return mpfr_get_d(nearest, MPFR_RNDN);
}

Real::Real(const mpq_class& number) : Real() { mpfr_set_q(number_, number.get_mpq_t(), MPFR_RNDN); }

Real::Real(const Real& other) : Real() { *this = other; }

Real& Real::operator=(const Real& other) {
  if (this != &other) mpfr_set(number_, other.number_, MPFR_RNDN);
  return *this;
}

Real Real::pi() {
  Real number;
  mpfr_const_pi(number.number_, MPFR_RNDN);
  return number;
}

Real& Real::combine(int (*operation)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t), const Real& other) {
  operation(number_, number_, other.number_, MPFR_RNDN);
  return *this;
}

mpq_class Real::to_fraction() const {
  mpq_class fraction;
  mpfr_get_q(fraction.get_mpq_t(), number_);
  return fraction;
}

Real Real::apply(int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) const {
  Real result;
  function(result.number_, number_, MPFR_RNDN);
  return result;
}

}  // namespace refait
