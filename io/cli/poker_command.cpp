#include "io/cli/shoe_options.hpp"
#include "io/report/poker_report.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::cli {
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

PokerQuestion read_poker_question(const Arguments& arguments, Console& console) {
  PokerQuestion question{poker::Deck(read_ranks(arguments), !arguments.has("--no-wheel")),
                         arguments.choice("--cards", {"5", "7"}) == 0 ? 5 : 7};
  if (arguments.text("--held") == "@-" && arguments.text("--dead") == "@-") {
    throw InputError("--held and --dead cannot both read standard input; put one of them in a file");
  }
  const Language language = read_language(arguments);
  read_cards(text_input(arguments, "--held"), language, console.warnings(), [&](const Card& card) {
    question.deck.hold(card);
    question.held.push_back(card);
  });
  read_cards(text_input(arguments, "--dead"), language, console.warnings(), [&](const Card& card) {
    question.deck.discard(card);
    question.dead.push_back(card);
  });
  return question;
}

ExitCode run_poker(const Arguments& arguments, Console& console) {
  const PokerQuestion question = read_poker_question(arguments, console);
  const auto opponents =
      static_cast<int>(arguments.integer("--opponents", 1, poker::kMaxOpponents).value_or(0));
  if (opponents > 0 && question.cards != poker::kHandSize) {
    throw InputError("--opponents compares hands of five cards; leave out --cards 7");
  }
  Report report = poker_report(question, poker::count_hands(question.deck, question.cards));
  if (opponents > 0) {
    add_showdown(report, opponents,
                 poker::solve_showdown(question.deck, opponents, console.progress("dealing")));
  }
  console.print(report);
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

}  // namespace refait::cli
