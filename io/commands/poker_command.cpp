#include "io/commands/shoe_options.hpp"
#include "io/report/reports.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::commands {
namespace {

int read_ranks(const Arguments& arguments) {
  constexpr int kSuitsInDeck = 4;
  const auto ranks = arguments.integer("--ranks", poker::kMinRanks, kMaxCards).value_or(poker::kMaxRanks);
  if (ranks <= poker::kMaxRanks) return static_cast<int>(ranks);
  const std::int64_t meant = ranks / kSuitsInDeck;
  const bool counts_cards =
      ranks % kSuitsInDeck == 0 && meant >= poker::kMinRanks && meant <= poker::kMaxRanks;
  throw InputError(fmt::format("--ranks: '{}' is more than a deck has; {}", ranks,
                               counts_cards
                                   ? fmt::format("for {} cards give --ranks {}", ranks, meant)
                                   : fmt::format("give {} to {}", poker::kMinRanks, poker::kMaxRanks)));
}

poker::Game read_game(const Arguments& arguments, FrontEnd& front_end) {
  poker::Game game{poker::Deck(read_ranks(arguments), !arguments.has("--no-wheel")),
                   arguments.choice("--cards", "5|7") == 0 ? 5 : 7,
                   static_cast<int>(arguments.integer("--opponents", 1, poker::kMaxOpponents).value_or(0))};
  if (arguments.text("--held") == "@-" && arguments.text("--dead") == "@-") {
    throw InputError("--held and --dead cannot both read standard input; put one of them in a file");
  }
  const Language language = read_language(arguments);
  read_cards(text_input(arguments, "--held"), language, front_end.warnings(), [&](const Card& card) {
    game.deck.hold(card);
    game.held.push_back(card);
  });
  read_cards(text_input(arguments, "--dead"), language, front_end.warnings(), [&](const Card& card) {
    game.deck.discard(card);
    game.dead.push_back(card);
  });
  return game;
}

ExitCode run_poker(const Arguments& arguments, FrontEnd& front_end) {
  const poker::Game game = read_game(arguments, front_end);
  front_end.print(
      poker_report(game, poker::solve_game(game, front_end.progress("dealing")), read_language(arguments)));
  return ExitCode::done;
}

}  // namespace

Command poker_command() {
  return {"poker", "Exact counts of poker hands, given held and dead cards",
          "refait poker --held \"Kh 9h 6h 2h\" --dead Jc",
          join({{{"--cards", "5|7", "Five cards, or the best five of seven (default 5)"},
                 {"--ranks", "N", "A deck of the top N ranks, 8 to 13 (default 13)"},
                 {"--no-wheel", "", "The ace cannot be low in a straight"},
                 {"--held", "CARDS", "Cards already in the hand, with their suits"},
                 {"--dead", "CARDS", "Cards that cannot come, such as the discards"},
                 {"--opponents", "K", "The chance that the five held cards beat K other hands"}},
                language_options()}),
          run_poker};
}

}  // namespace refait::commands
