#include "solver/product/any_urn/partial_sums.hpp"

#include <map>

#include "solver/product/any_urn/job.hpp"
#include "solver/recursion/state_store.hpp"
#include "state/combinatorics.hpp"
#include "state/format.hpp"

namespace refait::product {
namespace {

constexpr PrimeRun kPrimesForAnyUrn = primes_below(kPrimeLimit);

// More would crowd the cache, and the first parts would be evicted by the last.
constexpr double kMostResiduesSaved = 8e6;

}  // namespace

PartialSums::PartialSums(const Plan& plan, std::int64_t parts, StateStore* store)
    : plan_(plan),
      parts_(parts),
      store_(store),
      shared_(shared_factor(plan.problem)),
      denominator_(falling_factorial(plan.problem.cards, plan.problem.most_cards) / shared_),
      moduli_(kPrimesForAnyUrn, denominator_) {
  sort_into_classes();
  by_prime_.assign(primes().size(), {std::vector<std::uint32_t>(class_sizes_.size())});
  if (1.0 * primes().size() * class_sizes_.size() > kMostResiduesSaved) store_ = nullptr;
  for (std::size_t prime = 0; store_ != nullptr && prime < primes().size(); ++prime) load(prime);
}

// Swapping a pair of indices that falls gives an earlier sum of the same class.
void PartialSums::sort_into_classes() {
  const std::vector<Row>& rows = plan_.problem.rows;
  const Box box = box_of_sums(plan_.problem);
  ByRow index{};
  do {
    ByRow earlier = index;
    std::size_t place = 0;
    for (int r = 0; r < box.axes; ++r) {
      place += index[r] * rows[r].stride;
      const int alike = rows[r].alike_before;
      if (alike >= 0 && earlier[r] < earlier[alike]) std::swap(earlier[r], earlier[alike]);
    }
    if (earlier == index) class_sizes_.push_back(0);
    class_of_.push_back(earlier == index ? class_sizes_.size() - 1 : class_of_[box.at(earlier)]);
    place_of_.push_back(place);
    ++class_sizes_[class_of_.back()];
  } while (box.next(index, box.axes));
}

// Stored parts depend on the order of the points, of the rows and of the classes. If any of those changes, so
// must the method's letter.
std::string PartialSums::key(std::size_t prime) const {
  static constexpr std::array kKinds{StateKind::hit, StateKind::totals, StateKind::grid};
  return state_key(StateKind::parts, static_cast<int>(Engine::polynomial), plan_.urn, plan_.targets) +
         fmt::format("{},{},{},{},{}",
                     static_cast<int>(kKinds.at(static_cast<std::size_t>(plan_.problem.asked))),
                     plan_.points ? 'p' : 'l', plan_.problem.most_cards, parts_, primes()[prime]);
}

void PartialSums::load(std::size_t prime) {
  OfPrime& own = by_prime_[prime];
  const auto stored = store_->find(key(prime));
  if (!stored || stored->size() != own.sums.size() + 1 || stored->back() < 0 || stored->back() > big(parts_))
    return;
  for (std::size_t i = 0; i < own.sums.size(); ++i)
    own.sums[i] = Modulo(primes()[prime]).of((*stored)[i].get_num());
  own.parts_done = own.parts_saved = to_int64(stored->back().get_num());
}

void PartialSums::add(std::size_t prime, std::int64_t parts, const double* sums) {
  const Modulo modulo(primes()[prime]);
  OfPrime& own = by_prime_[prime];
  for (const std::uint32_t group : class_of_)
    own.sums[group] = modulo.plus(own.sums[group], modulo.of(*sums++));
  own.parts_done += parts;
}

void PartialSums::save() {
  if (store_ == nullptr) return;
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began_;
  for (std::size_t prime = 0; prime < by_prime_.size(); ++prime) {
    OfPrime& own = by_prime_[prime];
    if (std::exchange(own.parts_saved, own.parts_done) == own.parts_done) continue;
    std::vector<mpq_class> stored(own.sums.begin(), own.sums.end());
    stored.emplace_back(big(own.parts_done));
    store_->keep_solved(key(prime), stored, spent.count());
  }
  store_->flush();
}

std::vector<mpq_class> PartialSums::finish(const Work& work) {
  std::vector<mpq_class> chances(class_sizes_.size());
  for (std::size_t prime = 0; prime < by_prime_.size(); ++prime) {
    const Modulo modulo(primes()[prime]);
    const mpz_class others = moduli_.others(primes()[prime]);
    const std::int64_t divisor = modulo.times(modulo.of(shared_), modulo.of(others));
    std::map<std::uint32_t, std::int64_t> scales;  // by the size of the class
    for (std::size_t i = 0; i < chances.size(); ++i) {
      std::int64_t& scale = scales[class_sizes_[i]];
      if (scale == 0) scale = modulo.inverse(modulo.times(divisor, class_sizes_[i]));
      mpz_addmul_ui(chances[i].get_num_mpz_t(), others.get_mpz_t(),
                    modulo.times(by_prime_[prime].sums[i], scale));
    }
    work.allow_cancel();
  }
  for (mpq_class& chance : chances) {
    moduli_.reduce(chance.get_num(), denominator_);
    chance.get_den() = denominator_;
    chance.canonicalize();
    work.allow_cancel();
  }
  std::vector<mpq_class> answer(class_of_.size());
  for (std::size_t sum = 0; sum < answer.size(); ++sum) {
    mpq_class& chance = chances[class_of_[sum]];
    mpq_class& placed = answer[place_of_[sum]];
    --class_sizes_[class_of_[sum]] == 0 ? placed = std::move(chance) : placed = chance;
  }
  for (std::size_t prime = 0; prime < by_prime_.size(); ++prime) {
    if (by_prime_[prime].parts_saved > 0) store_->keep(key(prime), {});
  }
  return answer;
}

}  // namespace refait::product
