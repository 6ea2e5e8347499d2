#include "solver/counting/point_counter.hpp"

#include <algorithm>
#include <cmath>

#include "solver/counting/removal.hpp"
#include "solver/counting/tags.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr int kWidestRamp = 1000;  // its gains are added up in units of the largest stake
constexpr int kLargestPlayerNumber = 1'000'000'000;

// For the sake of the doubles in which a ramp's results are given.
mpq_class player_number(const mpq_class& number, const std::string& what) {
  mpq_class lowest = reduced(number, what);
  if (abs(lowest) > kLargestPlayerNumber || (lowest != 0 && abs(lowest) * kLargestPlayerNumber < 1))
    throw InputError(
        say("{} must be between 1/{} and {} in size", what, kLargestPlayerNumber, kLargestPlayerNumber));
  return lowest;
}

struct BetEffects {
  mpq_class ev;
  Tags effects{};
};

BetEffects effects_on(const Payout& payout, const Shoe& shoe, const SolveOptions& options) {
  const bool joint = !payout.exceptions.empty();
  const CoupOdds before = solve_coup(question_about({shoe}, joint), options);
  BetEffects result{payout.mean(chances_at({shoe}, before))};
  for_each_removal({shoe}, joint, options, [&](const Card& card, const CoupChances<mpq_class>& chances) {
    (card.colour == Colour::black ? result.effects.black : result.effects.red)[card.value() - 1] =
        payout.mean(chances) - result.ev;
  });
  return result;
}

}  // namespace

// With effects ≈ β·(tag − mean tag), a shoe of s cards that has come down to a true count T is worth about
// ev + β·T·(s − 1)/52.
PointCounter::PointCounter(const SimulationPlan& plan, const SolveOptions& options)
    : count_(plan.count.value()), fresh_(counts_of_each_colour(plan.packs)) {
  const Offer offer(plan.rules);
  player_.bet = count_.bet;
  if (player_.bet.empty())
    player_.bet =
        offer.side_bets.empty() ? std::string(name(BetKind::couleur)) : label(offer.side_bets[0].bet);
  payout_ = blame_field("bet", [&] { return offer.payout_named(player_.bet); });
  if (offer.has_side_bet(player_.bet)) {
    side_bet_ = payout_;
    payout_ = offer.with_main_bet_on_noir(payout_);
  }
  blame_field("ramp", [this] { check_ramp(); });
  blame_field("bankroll", [this] {
    if (count_.bankroll && player_number(*count_.bankroll, "the bankroll") <= 0)
      throw InputError("the bankroll must be above 0");
  });

  Shoe shoe = Shoe::of_packs(plan.packs);
  shoe.add_burn(plan.burn);
  const auto [ev, effects] = effects_on(payout_, shoe, options);
  blame_field("count", [&] { choose_tags(effects); });
  const mpq_class spread = covariance(player_.tags, player_.tags);
  const mpq_class together = covariance(player_.tags, effects);
  if (const mpq_class of_effects = covariance(effects, effects); of_effects != 0)
    player_.correlation =
        sgn(together) * std::sqrt(mpq_class(together * together / (spread * of_effects)).get_d());
  player_.better_above = together >= 0;
  always_favourable_ = together == 0 && ev > 0;
  if (together != 0) player_.break_even = -ev * 52 * spread / (together * big(shoe.size() - 1));
}

void PointCounter::choose_tags(const Tags& effects) {
  if (count_.tags && count_.level > 0)
    throw InputError(about("level", "a level rounds the effects of removal, and cannot be given with tags"));
  if (!count_.tags && covariance(effects, effects) == 0)
    throw InputError(say("no card changes the value of {}, so no count can be derived for it", player_.bet));
  Tags& tags = player_.tags;
  tags = count_.tags        ? *count_.tags
         : count_.level > 0 ? best_whole_tags(effects, count_.level)
                            : scaled_tags(effects);
  const auto tag = [&tags](std::size_t kind) -> mpq_class& {
    return (kind < kValues ? tags.black : tags.red)[kind % kValues];
  };
  for (std::size_t kind = 0; kind < whole_tags_.size(); ++kind) {
    tag(kind) = player_number(tag(kind), "a tag");
    denominator_ = lcm(denominator_, tag(kind).get_den());
  }
  for (std::size_t kind = 0; kind < whole_tags_.size(); ++kind) whole_tags_[kind] = tag(kind) * denominator_;
  if (covariance(tags, tags) == 0)
    throw InputError("every card has the same tag, so the count would tell nothing");
  mean_tag_ = mean_tag(tags);
}

void PointCounter::check_ramp() {
  std::vector<PointCount::Step>& ramp = count_.ramp;
  if (ramp.size() > kMaxRampSteps) throw InputError(say("a ramp may have at most {} steps", kMaxRampSteps));
  for (std::size_t index = 0; index < ramp.size(); ++index) {
    std::optional<mpq_class>& from = ramp[index].from;
    if (from) from = player_number(*from, "a ramp's true count");
    if (index > 0 && from <= ramp[index - 1].from)
      throw InputError(say("the true counts of a ramp must rise, and that of step {} does not", index + 1));
    stakes_.push_back(player_number(ramp[index].stake, "a stake"));
    if (stakes_.back() < 0) throw InputError("a stake cannot be negative");
  }
  if (ramp.empty()) stakes_.emplace_back(1);
  const mpq_class largest = std::ranges::max(stakes_);
  if (largest == 0) throw InputError("the ramp never stakes anything");
  if (std::ranges::any_of(stakes_,
                          [&](const mpq_class& stake) { return stake > 0 && stake * kWidestRamp < largest; }))
    throw InputError(say("a ramp's largest stake may be at most {} times its smallest", kWidestRamp));
}

PointCounter::Reading PointCounter::read(const CardsLeft& left) const {
  mpz_class running;
  std::int64_t seen = 0;
  for (std::size_t kind = 0; kind < whole_tags_.size(); ++kind) {
    const std::int64_t gone =
        fresh_[kind % kValues] - (kind < kValues ? left.black : left.red)[kind % kValues];
    mpz_addmul_ui(running.get_mpz_t(), whole_tags_[kind].get_mpz_t(), card_factor(gone));
    seen += gone;
  }
  Reading reading{ratio(running, denominator_), {}};
  reading.true_count =
      (reading.running_count - mean_tag_ * card_factor(seen)) * 52 / card_factor(left.size());
  const std::optional<mpq_class>& even = player_.break_even;
  reading.favourable = !even                  ? always_favourable_
                       : player_.better_above ? reading.true_count > *even
                                              : reading.true_count < *even;
  if (count_.ramp.empty() && reading.favourable) reading.step = 0;
  for (std::size_t step = 0; step < count_.ramp.size(); ++step) {
    const std::optional<mpq_class>& from = count_.ramp[step].from;
    if (from && reading.true_count < *from) break;
    reading.step = stakes_[step] > 0 ? std::optional(step) : std::nullopt;
  }
  return reading;
}

}  // namespace refait
