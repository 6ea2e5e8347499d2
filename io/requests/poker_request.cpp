#include "io/report/reports.hpp"
#include "io/requests/card_fields.hpp"
#include "io/requests/other_games.hpp"

namespace refait::requests {
namespace {

// Some will give the number of cards.
struct RanksType : types::Whole {
  RanksType() : Whole("N", poker::kMinRanks, kMaxCards) {}
  static int read(const Given& given, const FieldType& type) {
    constexpr int kSuitsInDeck = 4;
    const std::int64_t ranks = Whole::read(given, type);
    if (ranks <= poker::kMaxRanks) return static_cast<int>(ranks);
    const std::int64_t meant = ranks / kSuitsInDeck;
    const bool counts_cards =
        ranks % kSuitsInDeck == 0 && meant >= poker::kMinRanks && meant <= poker::kMaxRanks;
    throw InputError(say("'{}' is more than a deck has; {}", ranks,
                         counts_cards
                             ? say("for {} cards give {}", ranks, mention("ranks", std::to_string(meant)))
                             : say("give {} to {}", poker::kMinRanks, poker::kMaxRanks)));
  }
};

struct PokerRequest final : Request {
  bool seven_cards = false;
  int ranks = poker::kMaxRanks;
  bool no_wheel = false;
  TextOrFile held, dead;
  int opponents = 0;
  std::optional<Language> language;

  Fields own_fields() override {
    using namespace types;
    return {{"cards", seven_cards, Choice("5|7"), "Five cards, or the best five of seven"},
            {"ranks", ranks, RanksType(), "A deck of the top <> ranks, 8 to 13"},
            {"no-wheel", no_wheel, Flag(), "The ace cannot be low in a straight"},
            {"held", held, CardsType(), "Cards already in the hand, with their suits"},
            {"dead", dead, CardsType(), "Cards that cannot come, such as the discards"},
            {"opponents", opponents, WholeOrNone("K", 1, poker::kMaxOpponents),
             "The chance that the five held cards beat <> other hands"},
            language_field(language)};
  }

  Ending show(Context& context) override {
    poker::Game game{poker::Deck(ranks, !no_wheel), seven_cards ? 7 : 5, opponents};
    const Language notation = language.value_or(Language::english);
    read_each_card("held", held, notation, context, [&](const Card& card) {
      game.deck.hold(card);
      game.held.push_back(card);
    });
    read_each_card("dead", dead, notation, context, [&](const Card& card) {
      game.deck.discard(card);
      game.dead.push_back(card);
    });
    context.print(poker_report(game, poker::solve_game(game, context.progress("dealing")), notation));
    return Ending::done;
  }
};

}  // namespace

std::unique_ptr<Request> poker_request() { return std::make_unique<PokerRequest>(); }

}  // namespace refait::requests
