#include "state/shoe.hpp"

#include <algorithm>

#include "state/combinatorics.hpp"
#include "state/say.hpp"

namespace refait {
namespace {

constexpr auto kCoin = static_cast<std::size_t>(Colour::unknown);
constexpr auto kBlack = static_cast<std::size_t>(Colour::black);
constexpr auto kRed = static_cast<std::size_t>(Colour::red);

// The mean number of ways to pick so many black cards and so many red, over the tosses of the coins,
// times 2^(blacks + reds).
mpz_class colour_ways(const std::array<std::int64_t, 3>& supplied, std::int64_t blacks, std::int64_t reds) {
  mpz_class ways;
  for (std::int64_t i = 0; i <= std::min(blacks, supplied[kCoin]); ++i) {
    for (std::int64_t j = 0; j <= std::min(reds, supplied[kCoin] - i); ++j) {
      ways += binomial(supplied[kBlack], blacks - i) * binomial(supplied[kRed], reds - j) *
                  binomial(supplied[kCoin], i) * binomial(supplied[kCoin] - i, j)
              << (blacks + reds - i - j);
    }
  }
  return ways;
}

}  // namespace

Counts counts_of_packs(std::int64_t packs) {
  if (packs < 1) throw InputError(say("a shoe needs at least one pack, not {}", packs));
  if (packs > kMaxPacks) throw LimitError(say("{} packs is past the limit of {}", packs, kMaxPacks));
  Counts counts;
  counts.fill(4 * packs);
  counts.back() = 16 * packs;
  return counts;
}

Counts counts_of_each_colour(std::int64_t packs) {
  Counts counts = counts_of_packs(packs);
  for (std::int64_t& count : counts) count /= 2;
  return counts;
}

Shoe Shoe::of_packs(std::int64_t packs) {
  counts_of_packs(packs);  // refuses a number out of range
  Shoe shoe;
  for (int rank = Card::kAce; rank <= Card::kKing; ++rank) {
    for (const Suit suit : {Suit::spades, Suit::hearts, Suit::diamonds, Suit::clubs}) {
      shoe.add(Card::suited(rank, suit), packs);
    }
  }
  shoe.packs_ = packs;
  return shoe;
}

Shoe Shoe::of_counts(const Counts& counts) {
  Shoe shoe;
  for (int value = 1; value <= kValues; ++value) shoe.add(Card::bare(value), counts[value - 1]);
  return shoe;
}

Shoe Shoe::infinite() {
  Shoe shoe = of_counts(counts_of_packs(1));
  shoe.infinite_ = true;
  return shoe;
}

void Shoe::add(const Card& card, std::int64_t copies) {
  if (card.unseen())
    throw InputError("a card left in the shoe needs its value; burn the unseen ones instead");
  if (copies < 0) throw InputError(say("the count {} is negative", copies));
  if (copies > kMaxCards - size()) throw LimitError(say("past the limit of {} cards", kMaxCards));
  stock_.supply(card, copies);
  counts_[card.value() - 1] += copies;
  colours_[card.value() - 1].supplied[static_cast<std::size_t>(card.colour)] += copies;
  suits_[card.value() - 1][static_cast<std::size_t>(card.suit)] += static_cast<std::int32_t>(copies);
  packs_.reset();
}

void Shoe::take(const Card& card, std::int64_t copies) {
  if (copies < 0) throw InputError(say("the count {} is negative", copies));
  if (infinite_) return;
  const bool enough_cards = copies <= size() - unseen_;
  if (card.unseen() && enough_cards) {
    unseen_ += copies;
    return;
  }
  const bool enough_of_value = !card.unseen() && copies <= counts_[card.value() - 1];
  if (!enough_cards && (card.unseen() || enough_of_value)) {
    throw TooManyCards(say("too many cards: the shoe has only {} left", size() - unseen_), {});
  }
  if (!enough_of_value || !stock_.take(card, copies)) {
    const std::int64_t supplied = stock_.supplied(card);
    if (supplied == 0) throw TooManyCards(say("the shoe holds no {}", card.in_words(true)), card);
    throw TooManyCards(say("too many {}: the shoe began with only {}{}", card.in_words(true), supplied,
                           Message(copies > supplied ? "" : ", and the cards noted so far use them up")),
                       card);
  }
  counts_[card.value() - 1] -= copies;
  colours_[card.value() - 1].taken[static_cast<std::size_t>(card.colour)] += copies;
  if (card.suit != Suit::unknown)
    suits_[card.value() - 1][static_cast<std::size_t>(card.suit)] -= static_cast<std::int32_t>(copies);
}

void Shoe::add_burn(std::int64_t cards) {
  if (cards < 0) throw InputError(say("the burn {} is negative", cards));
  if (cards > kMaxCards - burned_) throw LimitError(say("past the limit of {} cards", kMaxCards));
  burned_ += cards;
}

std::int64_t Shoe::size() const { return sum_of(counts_); }

Urn Shoe::urn() const { return {{counts_.begin(), counts_.end()}, burn(), infinite_}; }

std::int64_t Shoe::known_of_colour(int value, Colour colour) const {
  const auto& [supplied, taken] = colours_[value - 1];
  return supplied[static_cast<std::size_t>(colour)] - taken[static_cast<std::size_t>(colour)];
}

std::int64_t Shoe::most_of_colour(int value, Colour colour) const {
  return std::min(counts_[value - 1], known_of_colour(value, colour) + colours_[value - 1].supplied[kCoin]);
}

mpq_class Shoe::black_chance(int value, std::int64_t blacks, std::int64_t reds) const {
  auto [supplied, taken] = colours_[value - 1];
  taken[kBlack] += blacks;
  taken[kRed] += reds;
  mpq_class chance;
  if (supplied[kBlack] + supplied[kRed] == 0) {
    mpq_set_ui(chance.get_mpq_t(), 1, 2);
    return chance;
  }
  mpz_class& black = chance.get_num();
  mpz_class& red = chance.get_den();
  if (supplied[kCoin] == 0) {
    black = card_factor(supplied[kBlack] - taken[kBlack]);
    red = card_factor(supplied[kRed] - taken[kRed]);
  } else {
    // A colour seen may have been a known card's or a coin's, so weigh both by Bayes's rule.
    black = colour_ways(supplied, taken[kBlack] + 1, taken[kRed]) * big(taken[kBlack] + 1);
    red = colour_ways(supplied, taken[kBlack], taken[kRed] + 1) * big(taken[kRed] + 1);
  }
  if (black == red) black = red = 1;
  chance.get_den() += black;
  chance.canonicalize();
  return chance;
}

std::optional<double> Shoe::suit_share(int value, Suit suit) const {
  if (infinite_) return 0.5;
  const auto left = [&](Suit one) { return suits_[value - 1][static_cast<std::size_t>(one)]; };
  if (left(Suit::unknown) > 0) return std::nullopt;
  const bool black = Card::suited(value, suit).colour == Colour::black;
  const double of_colour =
      black ? left(Suit::spades) + left(Suit::clubs) : left(Suit::hearts) + left(Suit::diamonds);
  return of_colour == 0 ? 0 : left(suit) / of_colour;
}

std::optional<std::int64_t> Shoe::black_cards(int value) const {
  const auto& [supplied, taken] = colours_[value - 1];
  if (infinite_) return std::nullopt;
  if (supplied[kCoin] == 0 && taken[kCoin] == 0) return known_of_colour(value, Colour::black);
  if (counts_[value - 1] == 0) return 0;
  if (supplied[kBlack] + supplied[kRed] == 0) return std::nullopt;
  const mpq_class chance = black_chance(value);
  if (chance.get_den() != 1) return std::nullopt;
  return chance == 0 ? 0 : counts_[value - 1];
}

bool Shoe::has_colours() const {
  return std::ranges::any_of(colours_,
                             [](const Colours& of) { return of.supplied[kBlack] + of.supplied[kRed] > 0; });
}

std::string Shoe::colour_key() const {
  std::string key;
  for (int value = 1; value <= kValues && has_colours(); ++value) {
    const auto& [supplied, taken] = colours_[value - 1];
    // Without coins, the cards already seen tell nothing more than which are left.
    key += supplied[kCoin] == 0 ? fmt::format("{},{};", known_of_colour(value, Colour::black),
                                              known_of_colour(value, Colour::red))
                                : fmt::format("{},{},{},{},{};", supplied[kBlack], supplied[kRed],
                                              supplied[kCoin], taken[kBlack], taken[kRed]);
  }
  return key;
}

}  // namespace refait
