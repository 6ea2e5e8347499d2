// Numbers of several lanes, and the two arithmetics on them.
#pragma once

#include "solver/by_value/kernel/runner.hpp"

namespace refait::by_value {

#if defined(__FAST_MATH__) || FLT_EVAL_METHOD != 0
#error "Residues are exact only if every operation on doubles is rounded as IEEE 754 says"
#endif

// Part is a double or one of the compiler's vectors of them.
template <class Part, int Parts>
struct Lanes {
  static constexpr std::size_t kCount = Parts * sizeof(Part) / sizeof(double);

  Part parts[Parts];

  [[gnu::always_inline]] Lanes& operator+=(const Lanes& other) {
    for (int i = 0; i < Parts; ++i) parts[i] += other.parts[i];
    return *this;
  }
  [[gnu::always_inline]] Lanes operator+(Lanes other) const { return other += *this; }
  [[gnu::always_inline]] Lanes operator-(Lanes other) const {
    for (int i = 0; i < Parts; ++i) other.parts[i] = parts[i] - other.parts[i];
    return other;
  }
  [[gnu::always_inline]] Lanes operator*(Lanes other) const {
    for (int i = 0; i < Parts; ++i) other.parts[i] *= parts[i];
    return other;
  }
  [[gnu::always_inline]] Lanes operator-(double number) const {
    Lanes result = *this;
    for (Part& part : result.parts) part -= number;
    return result;
  }
  [[gnu::always_inline]] Lanes operator*(double factor) const {
    Lanes result = *this;
    for (Part& part : result.parts) part *= factor;
    return result;
  }

  // Lanes past the last repeat it.
  template <class Read>
  static Lanes gather(std::span<const Lane> lanes, const Read& read) {
    double numbers[kCount];
    for (std::size_t i = 0; i < kCount; ++i)
      numbers[i] = read(lanes[i < lanes.size() ? i : lanes.size() - 1]);
    Lanes result;
    std::memcpy(&result, numbers, sizeof result);
    return result;
  }
  [[nodiscard]] double lane(std::size_t index) const {
    double numbers[kCount];
    std::memcpy(numbers, this, sizeof numbers);
    return numbers[index];
  }
};

// Whole numbers modulo a prime in each lane, centred on 0. No operation on them is ever rounded.
template <class LanesOfDoubles>
struct Residues {
  using Number = LanesOfDoubles;

  // Doubles near 1.5·2^52 are one apart, so adding it rounds the quotient to a whole number.
  [[gnu::always_inline]] Number reduce(const Number& number) const {
    constexpr double kRounder = 0x1.8p52;
    return number - (number * inverse - -kRounder - kRounder) * prime;
  }

  Number prime;
  Number inverse;
};

template <class LanesOfDoubles>
struct PlainDoubles {
  using Number = LanesOfDoubles;
  [[gnu::always_inline]] Number reduce(const Number& number) const { return number; }
};

template <class Arithmetic>
void run_lanes(const Plan& plan, const Arithmetic& arithmetic, std::span<Lane> lanes, void* memory) {
  using Number = typename Arithmetic::Number;
  Inputs<Number> inputs;
  for (std::size_t i = 0; i < inputs.all.size(); ++i)
    inputs.all[i] = Number::gather(lanes, [i](const Lane& lane) { return lane.inputs.all[i]; });
  Sums<Number> sums{};
  auto* const runner = new (memory) Runner<Arithmetic>;
  runner->run({plan, arithmetic, inputs, reinterpret_cast<Number*>(runner + 1), sums});
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    for (int sum = 0; sum < kSums; ++sum) lanes[lane].sums[sum] = sums[sum].lane(lane);
  }
}

template <class Number>
void run_pass(const Plan& plan, std::span<Lane> lanes, void* memory) {
  if (lanes.front().prime == 0) return run_lanes(plan, PlainDoubles<Number>{}, lanes, memory);
  const Residues<Number> residues{Number::gather(lanes, [](const Lane& lane) { return lane.prime; }),
                                  Number::gather(lanes, [](const Lane& lane) { return 1 / lane.prime; })};
  run_lanes(plan, residues, lanes, memory);
}

template <class Number>
inline constexpr Kernel kKernelFor{Number::kCount, sizeof(Runner<Residues<Number>>), run_pass<Number>};

}  // namespace refait::by_value
