// A throw from just any allocation would corrupt the heap, since mpz_mul frees its result's limbs before it
// asks for more. So a refusal is met from a reserve, and the throw waits for a safe moment: a report of
// progress, or an allocation that only makes or grows a number.
#include "io/python/native/gmp_memory.hpp"

#include <dlfcn.h>
#include <gmp.h>
#include <sys/mman.h>

#include <atomic>
#include <cstdlib>
#include <exception>
#include <new>
#include <string_view>

namespace refait::python {
namespace {

constexpr std::size_t kReserveBytes = 4 << 20;

std::atomic<void*> reserve;
std::atomic<bool> ran_out;
void* (*gmp_own_allocate)(std::size_t);

// It is mapped, since what malloc is given back may not be of use to another thread.
void replace_reserve(void* fresh) {
  if (void* const old = reserve.exchange(fresh)) munmap(old, kReserveBytes);
}

bool may_throw_to(const void* caller) {
  Dl_info found{};
  const std::string_view name =
      dladdr(caller, &found) != 0 && found.dli_sname != nullptr ? found.dli_sname : "";
  return name == "__gmpz_realloc" || name.starts_with("__gmpz_init") || name == "__gmpq_init";
}

void* allocate_for_gmp(std::size_t bytes) {
  if (void* const block = ran_out ? nullptr : std::malloc(bytes)) return block;
  ran_out = true;
  replace_reserve(nullptr);
  if (may_throw_to(__builtin_return_address(0))) expect_gmp_reserve();
  return gmp_own_allocate(bytes);
}

// A number whose limbs cannot grow is left whole.
void* reallocate_for_gmp(void* old, std::size_t /*old_bytes*/, std::size_t bytes) {
  if (void* const block = std::realloc(old, bytes)) return block;
  replace_reserve(nullptr);
  throw std::bad_alloc();
}

}  // namespace

void guard_gmp_memory() {
  void* (*allocate)(std::size_t) = nullptr;
  void* (*reallocate)(void*, std::size_t, std::size_t) = nullptr;
  void (*release)(void*, std::size_t) = nullptr;
  mp_get_memory_functions(&allocate, &reallocate, &release);
  mp_set_memory_functions(nullptr, nullptr, nullptr);  // the only way to learn GMP's own
  mp_get_memory_functions(&gmp_own_allocate, nullptr, nullptr);
  refill_gmp_reserve();
  const bool taken = allocate != gmp_own_allocate;
  mp_set_memory_functions(taken ? allocate : allocate_for_gmp, taken ? reallocate : reallocate_for_gmp,
                          release);
}

void refill_gmp_reserve() {
  ran_out = false;
  if (reserve != nullptr) return;
  void* const fresh =
      mmap(nullptr, kReserveBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (fresh != MAP_FAILED) replace_reserve(fresh);
}

void expect_gmp_reserve() {
  if (ran_out && std::uncaught_exceptions() == 0) throw std::bad_alloc();
}

}  // namespace refait::python
