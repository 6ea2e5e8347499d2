#include <string_view>

#include "io/commands/command.hpp"
#include "io/report/reports.hpp"
#include "solver/classic/turns.hpp"
#include "state/error.hpp"
#include "state/format.hpp"

namespace refait::commands {
namespace {

constexpr int kDefaultEvenBetDigits = 9;
constexpr std::size_t kMaxPoolWinners = 10'000;

// Leaves the historical value in place if the option is absent.
void read_count(const Arguments& arguments, std::string_view option, int least, int most, int& count) {
  count = static_cast<int>(arguments.integer(option, least, most).value_or(count));
}

// For a refusal, which should not blame the user for a number that they never typed.
std::string typed_or_default(const Arguments& arguments, std::string_view option, int number) {
  return arguments.has(option) ? fmt::format("'{}'", number) : fmt::format("the default of {}", number);
}

// "ABBA", "a, b, b, a"
std::vector<int> read_players(const Arguments& arguments, std::string_view option, int players,
                              std::size_t most) {
  const std::string letters = arguments.text(option).value_or("");
  std::vector<int> named;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const char letter = letters[at];
    if (std::string_view(" ,;\t").find(letter) != std::string_view::npos) continue;
    const int player = letter >= 'a' && letter <= 'z' ? letter - 'a' : letter - 'A';
    if (player < 0 || player >= players) {
      std::size_t end = at + 1;
      while (end < letters.size() && (letters[end] & 0xC0) == 0x80) ++end;  // the rest of a UTF-8 character
      throw InputError(fmt::format("{}, letter {}: '{}' is not a player; the {} players are A to {}", option,
                                   named.size() + 1, letters.substr(at, end - at), players,
                                   classic::player_letter(players - 1)));
    }
    named.push_back(player);
  }
  if (named.size() > most) {
    throw LimitError(fmt::format("{}: {} letters are past the limit of {}", option, named.size(), most));
  }
  return named;
}

Options bag_options() {
  return {{"--white", "W", "White tokens in the bag (default 4)"},
          {"--black", "B", "Black tokens (default 8)"}};
}

classic::Bag read_bag(const Arguments& arguments, int fewest_white) {
  classic::Bag bag = classic::kHuygensBag;
  read_count(arguments, "--white", fewest_white, classic::kMaxTokens, bag.white);
  read_count(arguments, "--black", 0, classic::kMaxTokens, bag.black);
  return bag;
}

ExitCode run_race(const Arguments& arguments, FrontEnd& front_end) {
  classic::RaceQuestion race{read_bag(arguments, 1)};
  read_count(arguments, "--players", 2, classic::kMaxPlayers, race.players);
  race.drawing = static_cast<classic::Drawing>(arguments.choice("--drawing", "one-bag|bag-each|replacement"));
  front_end.print(race_report(race, classic::solve_race(race.bag, race.players, race.drawing)));
  return ExitCode::done;
}

ExitCode run_handful(const Arguments& arguments, FrontEnd& front_end) {
  arguments.allow_only_one_of({"--exactly", "--at-least"});
  classic::HandfulQuestion handful{read_bag(arguments, 0)};
  handful.exactly = arguments.has("--exactly");
  read_count(arguments, "--drawn", 0, 2 * classic::kMaxTokens, handful.drawn);
  read_count(arguments, handful.exactly ? "--exactly" : "--at-least", 0, 2 * classic::kMaxTokens,
             handful.wanted);
  const int tokens = handful.bag.white + handful.bag.black;
  if (handful.drawn > tokens) {
    throw InputError(fmt::format("--drawn: {} is more than the bag holds; draw at most {}",
                                 typed_or_default(arguments, "--drawn", handful.drawn), tokens));
  }
  front_end.print(handful_report(handful, classic::favourable_handfuls(handful)));
  return ExitCode::done;
}

void read_duel_targets(const Arguments& arguments, classic::Duel& duel) {
  if (arguments.has("--targets")) {
    const auto targets = arguments.integers("--targets", 1, classic::kMaxDice * classic::kMaxFaces);
    duel.targets.assign(targets.begin(), targets.end());
  }
  if (duel.targets.size() < 2) {
    throw InputError("--targets: a duel needs two players or more; give a total for each, as in 6,7");
  }
  if (duel.targets.size() > classic::kMaxPlayers) {
    throw LimitError(fmt::format("--targets: {} players are past the limit of {}", duel.targets.size(),
                                 classic::kMaxPlayers));
  }
  for (std::size_t player = 0; player < duel.targets.size(); ++player) {
    const int target = duel.targets[player];
    if (target >= duel.dice && target <= duel.dice * duel.faces) continue;
    throw InputError(fmt::format("--targets, item {}: the dice never show {}; give a total from {} to {}",
                                 player + 1, typed_or_default(arguments, "--targets", target), duel.dice,
                                 duel.dice * duel.faces));
  }
}

ExitCode run_duel(const Arguments& arguments, FrontEnd& front_end) {
  classic::Duel duel = classic::huygens_duel();
  read_count(arguments, "--dice", 1, classic::kMaxDice, duel.dice);
  read_count(arguments, "--faces", 2, classic::kMaxFaces, duel.faces);
  read_duel_targets(arguments, duel);
  if (arguments.has("--targets") || arguments.has("--prefix") || arguments.has("--cycle")) {
    const auto players = static_cast<int>(duel.targets.size());
    duel.order = classic::each_in_turn(players);
    duel.order.prefix = read_players(arguments, "--prefix", players, classic::kMaxTurns);
    if (arguments.has("--cycle"))
      duel.order.cycle = read_players(arguments, "--cycle", players, classic::kMaxTurns);
    if (duel.order.cycle.empty())
      throw InputError("--cycle: nobody throws; give at least one turn, as in AB");
  }
  front_end.print(duel_report(duel, classic::solve_duel(duel)));
  return ExitCode::done;
}

ExitCode run_pool(const Arguments& arguments, FrontEnd& front_end) {
  classic::Pool pool = classic::waldegrave_pool();
  read_count(arguments, "--players", classic::kMinPoolPlayers, classic::kMaxPlayers, pool.players);
  pool.stake = arguments.fraction("--stake").value_or(pool.stake);
  pool.fine = arguments.fraction("--fine").value_or(pool.fine);
  pool.winners = read_players(arguments, "--winners", pool.players, kMaxPoolWinners);
  front_end.print(pool_report(pool, classic::solve_pool(pool)));
  return ExitCode::done;
}

classic::RuinQuestion read_ruin(const Arguments& arguments) {
  classic::RuinQuestion ruin;
  if (const auto text = arguments.text("--coins")) {
    const auto coins = arguments.integers("--coins", 1, classic::kMaxCoins);
    if (coins.size() != 2) {
      throw InputError(fmt::format("--coins: '{}' is not two purses; give A's and B's, as in 2,3", *text));
    }
    ruin.purses = {static_cast<int>(coins[0]), static_cast<int>(coins[1])};
  }
  read_count(arguments, "--games", 0, classic::kMaxGames, ruin.games);
  ruin.skill = arguments.fraction("--skill").value_or(ruin.skill);
  if (ruin.skill > 1) {
    throw InputError(
        fmt::format("--skill: '{}' is more than 1; give A's chance in a game, such as 2/3 for odds of 2 to 1",
                    *arguments.text("--skill")));
  }
  return ruin;
}

ExitCode run_ruin(const Arguments& arguments, FrontEnd& front_end) {
  const classic::RuinQuestion ruin = read_ruin(arguments);
  const bool even_bet = arguments.has("--even-bet");
  const int digits = front_end.style().digits.value_or(kDefaultEvenBetDigits);
  // Before any work, so that either refusal is quick.
  if (even_bet) classic::require_feasible_even_bet(ruin.games, digits);
  Report report = ruin_report(ruin, classic::solve_ruin(ruin.purses, ruin.games, ruin.skill));
  if (even_bet) add_even_bets(report, ruin, classic::solve_even_bet(ruin.purses, ruin.games, digits), digits);
  front_end.print(report);
  return ExitCode::done;
}

}  // namespace

Command classic_command() {
  return {
      .name = "classic",
      .summary = "The problems of Huygens, Waldegrave and Struyck",
      .example = "refait classic pool --players 4",
      .subcommands = {
          {"race", "Players draw in turn until one gets a white token",
           "refait classic race --white 4 --black 8 --players 3 --drawing bag-each",
           join({bag_options(),
                 {{"--players", "N", "How many draw (default 3)"},
                  {"--drawing", "one-bag|bag-each|replacement", "What they draw from (default one-bag)"}}}),
           run_race},
          {"handful", "The chance of so many white tokens in a handful",
           "refait classic handful --white 4 --black 8 --drawn 7 --exactly 3",
           join({bag_options(),
                 {{"--drawn", "D", "Tokens in the handful (default 7)"},
                  {"--at-least", "K", "Bet on K white or more (default 3)"},
                  {"--exactly", "K", "Instead: bet on exactly K white"}}}),
           run_handful},
          {"duel",
           "The first to throw their own total with the dice wins",
           "refait classic duel --targets 6,7 --prefix A --cycle BBAA",
           {{"--dice", "N", "Dice in a throw (default 2)"},
            {"--faces", "F", "Faces of a die (default 6)"},
            {"--targets", "A,B,...", "The total that each player needs (default 6,7 with the turns A, BBAA)"},
            {"--prefix", "LETTERS", "The first turns, taken once"},
            {"--cycle", "LETTERS", "The turns that then repeat (default: each player once)"}},
           run_duel},
          {"pool",
           "Waldegrave's pool: the first to beat all the others in a row takes the pot",
           "refait classic pool --players 4 --stake 1 --fine 1/2 --winners AC",
           {{"--players", "N", "How many play (default 3)"},
            {"--stake", "S", "What each pays at the start (default 1)"},
            {"--fine", "Z", "What the loser of each game pays into the pot (default 0)"},
            {"--winners", "LETTERS", "The winner of each game so far, in order"}},
           run_pool},
          {"ruin",
           "The duration of play: the chance that a purse is empty within so many games",
           "refait classic ruin --coins 4,4 --games 6 --even-bet",
           {{"--coins", "A,B", "The two purses (default 2,3)"},
            {"--games", "H", "The number of games (default 15)"},
            {"--skill", "P", "A's chance in each game (default 1/2)"},
            {"--even-bet", "",
             "Also enclose, to --digits, each skill that makes ending in time an even bet"}},
           run_ruin},
      }};
}

}  // namespace refait::commands
