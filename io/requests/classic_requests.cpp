// The defaults are the historical cases.
#include "io/report/reports.hpp"
#include "io/requests/other_games.hpp"
#include "io/text/unicode.hpp"
#include "solver/classic/turns.hpp"

namespace refait::requests {
namespace {

constexpr int kDefaultEvenBetDigits = 9;
constexpr std::size_t kMaxPoolWinners = 10'000;

// For a refusal, which should not blame the user for a number that they never typed.
Message given_or_default(int number, bool given) {
  return given ? say("'{}'", number) : say("the default of {}", number);
}

struct LettersType : types::Word {
  LettersType() : Word("LETTERS") {}
  static std::string read(const Given& given, const FieldType& /*type*/) { return given.text("letters"); }
};

// "ABBA", "a, b, b, a"
std::vector<int> players_named(std::string_view field, const std::string& letters, int players,
                               std::size_t most) {
  std::vector<int> named;
  for (const char32_t letter : decode_bytes(letters)) {
    if (std::u32string_view(U" ,;\t").find(letter) != std::u32string_view::npos) continue;
    const int player = static_cast<int>(letter) - (letter >= U'a' && letter <= U'z' ? 'a' : 'A');
    if (player < 0 || player >= players) {
      refuse_at({.item = std::ssize(named) + 1},
                about(field, say("{} is not a player; the {} players are A to {}", quote_token({&letter, 1}),
                                 players, classic::player_letter(players - 1))));
    }
    named.push_back(player);
  }
  if (named.size() > most)
    throw LimitError(about(field, say("{} letters are past the limit of {}", named.size(), most)));
  return named;
}

Fields bag_fields(classic::Bag& bag, int fewest_white) {
  return {
      {"white", bag.white, types::Whole("W", fewest_white, classic::kMaxTokens), "White tokens in the bag"},
      {"black", bag.black, types::Whole("B", 0, classic::kMaxTokens), "Black tokens"}};
}

struct RaceRequest final : Request {
  classic::RaceQuestion race;

  Fields own_fields() override {
    return join(
        {bag_fields(race.bag, 1),
         {{"players", race.players, types::Whole("N", 2, classic::kMaxPlayers), "How many draw"},
          {"drawing", race.drawing, types::Choice("one-bag|bag-each|replacement"), "What they draw from"}}});
  }

  Ending show(Context& context) override {
    context.print(race_report(race, classic::solve_race(race.bag, race.players, race.drawing)));
    return Ending::done;
  }
};

struct HandfulRequest final : Request {
  classic::HandfulQuestion handful;
  std::optional<int> exactly;
  GivenPlaces given;

  Fields own_fields() override {
    const auto tokens = [](const char* word) {
      return types::Whole(word, 0, std::int64_t{2} * classic::kMaxTokens);
    };
    return noted_in(given, join({bag_fields(handful.bag, 0),
                                 {{"drawn", handful.drawn, tokens("D"), "Tokens in the handful"},
                                  {"at-least", handful.wanted, tokens("K"), "Bet on <> white or more"},
                                  Field("exactly", exactly, tokens("K"), "Instead: bet on exactly <> white")
                                      .excluding("at-least")}}));
  }

  Ending show(Context& context) override {
    handful.exactly = exactly.has_value();
    handful.wanted = exactly.value_or(handful.wanted);
    if (const int tokens = handful.bag.white + handful.bag.black; handful.drawn > tokens) {
      throw InputError(about("drawn", say("{} is more than the bag holds; draw at most {}",
                                          given_or_default(handful.drawn, given.contains("drawn")), tokens)));
    }
    context.print(handful_report(handful, classic::favourable_handfuls(handful)));
    return Ending::done;
  }
};

struct DuelRequest final : Request {
  classic::Duel duel = classic::huygens_duel();
  std::string prefix, cycle;
  GivenPlaces given;

  Fields own_fields() override {
    using namespace types;
    return join(
        {{{"dice", duel.dice, Whole("N", 1, classic::kMaxDice), "Dice in a throw"},
          {"faces", duel.faces, Whole("F", 2, classic::kMaxFaces), "Faces of a die"}},
         noted_in(
             given,
             {{"targets", duel.targets,
               Wholes("A,B,...", 1, std::int64_t{classic::kMaxDice} * classic::kMaxFaces),
               "The total that each player needs; with none of these three, the turns are A, then BBAA"},
              {"prefix", prefix, LettersType(), "The first turns, taken once"},
              {"cycle", cycle, LettersType(), "The turns that then repeat (default: each player once)"}})});
  }

  void check_targets() const {
    if (duel.targets.size() < 2)
      throw InputError("a duel needs two players or more; give a total for each, as in 6,7");
    if (duel.targets.size() > classic::kMaxPlayers)
      throw LimitError(say("{} players are past the limit of {}", duel.targets.size(), classic::kMaxPlayers));
    for (std::int64_t player = 1; const int target : duel.targets) {
      if (target < duel.dice || target > duel.dice * duel.faces) {
        refuse_at({.item = player}, say("the dice never show {}; give a total from {} to {}",
                                        given_or_default(target, given.contains("targets")), duel.dice,
                                        duel.dice * duel.faces));
      }
      ++player;
    }
  }

  Ending show(Context& context) override {
    blame_field("targets", [this] { check_targets(); });
    if (!given.empty()) {
      const auto players = static_cast<int>(duel.targets.size());
      duel.order = classic::each_in_turn(players);
      duel.order.prefix = players_named("prefix", prefix, players, classic::kMaxTurns);
      if (given.contains("cycle"))
        duel.order.cycle = players_named("cycle", cycle, players, classic::kMaxTurns);
      if (duel.order.cycle.empty())
        throw InputError(about("cycle", "nobody throws; give at least one turn, as in AB"));
    }
    context.print(duel_report(duel, classic::solve_duel(duel)));
    return Ending::done;
  }
};

struct PoolRequest final : Request {
  classic::Pool pool = classic::waldegrave_pool();
  std::string winners;

  Fields own_fields() override {
    return {{"players", pool.players, types::Whole("N", classic::kMinPoolPlayers, classic::kMaxPlayers),
             "How many play"},
            {"stake", pool.stake, types::Amount("S"), "What each pays at the start"},
            {"fine", pool.fine, types::Amount("Z"), "What the loser of each game pays into the pot"},
            {"winners", winners, LettersType(), "The winner of each game so far, in order"}};
  }

  Ending show(Context& context) override {
    pool.winners = players_named("winners", winners, pool.players, kMaxPoolWinners);
    context.print(pool_report(pool, classic::solve_pool(pool)));
    return Ending::done;
  }
};

struct SkillType : types::Amount {
  SkillType() : Amount("P") {}
  static mpq_class read(const Given& given, const FieldType& type) {
    if (mpq_class skill = Amount::read(given, type); skill <= 1) return skill;
    throw InputError(say("'{}' is more than 1; give A's chance in a game, such as 2/3 for odds of 2 to 1",
                         given.text("a number")));
  }
};

struct PursesType : types::Wholes {
  PursesType() : Wholes("A,B", 1, classic::kMaxCoins) {}
  static classic::Purses read(const Given& given, const FieldType& type) {
    const Given::Wholes coins = Wholes::read(given, type);
    if (coins.size() == 2) return {static_cast<int>(coins[0]), static_cast<int>(coins[1])};
    throw InputError(say("'{}' is not two purses; give A's and B's, as in 2,3", given.text("two purses")));
  }
  static Given show(const classic::Purses& purses, const FieldType& /*type*/) {
    const auto [first, second] = purses;
    return {Given::Wholes{first, second}};
  }
};

struct RuinRequest final : Request {
  classic::RuinQuestion ruin;
  bool even_bet = false;

  Fields own_fields() override {
    return {{"coins", ruin.purses, PursesType(), "The two purses"},
            {"games", ruin.games, types::Whole("H", 0, classic::kMaxGames), "The number of games"},
            {"skill", ruin.skill, SkillType(), "A's chance in each game"},
            {"even-bet", even_bet, types::Flag(),
             "Also enclose, to <digits>, each skill that makes ending in time an even bet"}};
  }

  Ending show(Context& context) override {
    const int digits = context.manner.style.digits.value_or(kDefaultEvenBetDigits);
    // Before any work, so that either refusal is quick.
    if (even_bet) classic::require_feasible_even_bet(ruin.games, digits);
    Report report = ruin_report(ruin, classic::solve_ruin(ruin.purses, ruin.games, ruin.skill));
    if (even_bet)
      add_even_bets(report, ruin, classic::solve_even_bet(ruin.purses, ruin.games, digits), digits);
    context.print(report);
    return Ending::done;
  }
};

}  // namespace

std::unique_ptr<Request> race_request() { return std::make_unique<RaceRequest>(); }
std::unique_ptr<Request> handful_request() { return std::make_unique<HandfulRequest>(); }
std::unique_ptr<Request> duel_request() { return std::make_unique<DuelRequest>(); }
std::unique_ptr<Request> pool_request() { return std::make_unique<PoolRequest>(); }
std::unique_ptr<Request> ruin_request() { return std::make_unique<RuinRequest>(); }

}  // namespace refait::requests
