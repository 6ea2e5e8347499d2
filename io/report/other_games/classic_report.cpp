#include <array>
#include <optional>
#include <string>

#include "io/notation/printed_figures.hpp"
#include "io/report/formats/decimal.hpp"
#include "io/report/reports.hpp"
#include "io/text/plural.hpp"
#include "solver/classic/turns.hpp"
#include "state/combinatorics.hpp"
#include "state/format.hpp"

namespace refait {
namespace {

constexpr std::size_t kLongestProportion = 72;  // characters worth showing
constexpr int kMeanPlaces = 6;
constexpr int kPrintedRatioPlaces = 3;

std::string player_name(std::size_t player) { return {classic::player_letter(static_cast<int>(player))}; }

std::string player_names(const std::vector<int>& players) { return separated(players, "", player_name); }

template <class Item = mpq_class, class Part = std::identity>
Value by_player(const std::vector<Item>& items, Part part = {}) {
  Value fields = Value::object();
  for (std::size_t player = 0; player < items.size(); ++player) {
    fields.set(player_name(player), std::invoke(part, items[player]));
  }
  return fields;
}

// "77 : 53 : 35", for chances that sum to 1.
std::string in_proportion(const std::vector<mpq_class>& chances) {
  mpz_class whole = 1;
  for (const mpq_class& chance : chances) whole = lcm(whole, chance.get_den());
  return separated(chances, " : ", [&whole](const mpq_class& chance) {
    return mpz_class(whole / chance.get_den() * chance.get_num()).get_str();
  });
}

// Shows the comparison, and returns it as data.
Value compare_with_source(Text& text, const PrintedFigure& printed, const std::string& exact) {
  const bool agrees = printed.number.text == exact;
  text.row({"exact", exact}).row({printed.section, printed.number.text, agrees ? "agrees" : "differs"});
  if (!printed.name.empty()) text.line({printed.name});
  return Value::object({{"work", printed.section},
                        {"printed", printed.number.text},
                        {"recomputed", exact},
                        {"agrees", agrees}});
}

// The id is that of the source's figure, if a source asks this question.
void add_proportion(Report& report, std::string_view title, const std::vector<mpq_class>& chances,
                    std::string_view printed_id) {
  const std::optional<PrintedFigure> printed = printed_figure(printed_id);
  const std::string exact = in_proportion(chances);
  if (printed) {
    report.text.blank().line({title, ":"});
  } else if (exact.size() <= kLongestProportion) {
    report.text.blank().line({title, ": ", exact});
  }
  report.data.set("source", printed ? compare_with_source(report.text, *printed, exact) : Value());
}

std::string bag_words(const classic::Bag& bag) {
  return fmt::format("{} white and {} black tokens", bag.white, bag.black);
}

}  // namespace

Report race_report(const classic::RaceQuestion& race, const classic::FirstSuccess& odds) {
  static constexpr std::array kNames{"one-bag", "bag-each", "replacement"};
  static constexpr std::array kWords{"from one bag", "each from their own bag",
                                     "with replacement, from a bag"};
  const auto drawing = static_cast<std::size_t>(race.drawing);
  Report report{Value::object({{"white", race.bag.white},
                               {"black", race.bag.black},
                               {"players", race.players},
                               {"drawing", kNames.at(drawing)},
                               {"win", by_player(odds.win)},
                               {"mean_draws", odds.mean_turns}})};
  Text& text = report.text;
  text.line({race.players, " players draw in turn, ", kWords.at(drawing), " of ", bag_words(race.bag), "."});
  text.line({"The first to draw white wins."}).blank().row({"Player", "Chance to win", "Of all races"});
  for (std::size_t player = 0; player < odds.win.size(); ++player) {
    text.row(chance_row(player_name(player), odds.win[player]));
  }
  text.blank().line({"Mean number of draws: ", Cell::decimal(odds.mean_turns, kMeanPlaces)});
  add_proportion(report, "Chances in proportion", odds.win,
                 race == classic::RaceQuestion{} ? "classic.race" : "");
  return report;
}

Report handful_report(const classic::HandfulQuestion& handful, const mpz_class& favourable) {
  const mpz_class total = binomial(handful.bag.white + handful.bag.black, handful.drawn);
  const mpq_class chance = ratio(favourable, total);
  Report report{Value::object({{"white", handful.bag.white},
                               {"black", handful.bag.black},
                               {"drawn", handful.drawn},
                               {handful.exactly ? "exactly" : "at_least", handful.wanted},
                               {"favourable", favourable.get_str()},
                               {"total", total.get_str()},
                               {"probability", chance}})};
  Text& text = report.text;
  text.line({"A handful of ", handful.drawn, " is drawn from ", bag_words(handful.bag), "."}).blank();
  text.row({"White tokens", "Chance", "Of all handfuls"});
  text.row(
      chance_row(fmt::format("{} {}", handful.exactly ? "exactly" : "at least", handful.wanted), chance));
  if (const std::string counts = favourable.get_str() + " of " + total.get_str();
      counts.size() <= kLongestProportion) {
    text.blank().line({"Favourable handfuls: ", counts});
  }
  add_proportion(report, "Odds for and against", {chance, 1 - chance},
                 handful == classic::HandfulQuestion{} ? "classic.handful" : "");
  return report;
}

Report duel_report(const classic::Duel& duel, const classic::FirstSuccess& odds) {
  const std::string prefix = player_names(duel.order.prefix);
  const std::string cycle = player_names(duel.order.cycle);
  Text text;
  text.line({"The first to throw their own total with ", counted(duel.dice, "die", "dice"), " of ",
             duel.faces, " faces wins."});
  text.line({"Turns: ", prefix.empty() ? "" : prefix + ", then ", cycle, " over and over."}).blank();
  text.row({"Player", "Total", "Chance at a throw", "Chance to win", "Of all duels"});
  for (std::size_t player = 0; player < odds.win.size(); ++player) {
    const int target = duel.targets[player];
    text.row({player_name(player), target,
              Cell::decimal(classic::chance_of_total(duel.dice, duel.faces, target)),
              Cell::decimal(odds.win[player]), Cell::percent(odds.win[player])});
  }
  text.blank().line({"Mean number of throws: ", Cell::decimal(odds.mean_turns, kMeanPlaces)});
  Report report{Value::object({{"dice", duel.dice},
                               {"faces", duel.faces},
                               {"targets", by_player(duel.targets)},
                               {"prefix", prefix},
                               {"cycle", cycle},
                               {"win", by_player(odds.win)},
                               {"mean_throws", odds.mean_turns}}),
                text};
  add_proportion(report, "Chances in proportion", odds.win,
                 duel == classic::huygens_duel() ? "classic.duel" : "");
  return report;
}

Report pool_report(const classic::Pool& pool, const classic::PoolOdds& odds) {
  using Share = classic::PoolShare;
  const bool begun = !pool.winners.empty();
  Text text;
  text.line({"A pool of ", pool.players, " players: the first to win ", pool.players - 1,
             " games in a row takes the pot."});
  text.line({"Each stakes ", pool.stake.get_str(), ", and the loser of each game pays a fine of ",
             pool.fine.get_str(), "."});
  if (begun) text.line({"Winners so far: ", player_names(pool.winners)});
  text.blank().row({"Player", "Chance to win", "Net gain", "Value from now", "Break-even fine"});

  std::vector<mpq_class> win;
  for (const Share& share : odds.shares) {
    const std::string name = player_name(win.size());
    const auto& fine = share.break_even_fine;
    win.push_back(share.win);
    text.row({name, Cell::decimal(share.win), Cell::signed_decimal(share.net_gain),
              Cell::signed_decimal(share.value_from_now),
              fine ? Cell::decimal(*fine) : Cell::figure("none")});
  }
  text.blank().line(
      {"The net gain is the pot received less the player's stake and fines; the value from now leaves"});
  text.line({"out what is paid already. The break-even fine, in stakes, makes the player's net gain 0."})
      .blank();
  text.line({begun ? "Mean number of games left: " : "Mean number of games: ",
             Cell::decimal(odds.mean_games_left, kMeanPlaces)});
  Report report{
      Value::object({{"players", pool.players},
                     {"stake", pool.stake},
                     {"fine", pool.fine},
                     {"winners", player_names(pool.winners)},
                     {"win", by_player(win)},
                     {"net_gain", by_player(odds.shares, &Share::net_gain)},
                     {"value_from_now", by_player(odds.shares, &Share::value_from_now)},
                     {"break_even_fine_over_stake", by_player(odds.shares, &Share::break_even_fine)},
                     {"mean_games_left", odds.mean_games_left}}),
      text};
  add_proportion(report, "Chances in proportion", win,
                 fmt::format("classic.pool.{}.{}", pool.players, player_names(pool.winners)));
  return report;
}

Report ruin_report(const classic::RuinQuestion& ruin, const classic::RuinOdds& odds) {
  const mpq_class ended = odds.ended();
  const mpq_class not_ended = 1 - ended;
  const mpq_class b_wins_eventually = 1 - odds.a_wins_eventually;
  Report report{Value::object({{"coins", Value::object({{"A", ruin.purses.a}, {"B", ruin.purses.b}})},
                               {"games", ruin.games},
                               {"skill", ruin.skill},
                               {"wins_all", by_player({odds.a_wins_all, odds.b_wins_all})},
                               {"ended", ended},
                               {"not_ended", not_ended},
                               {"wins_eventually", by_player({odds.a_wins_eventually, b_wins_eventually})},
                               {"mean_games", odds.mean_games}})};
  Text& text = report.text;
  text.line({"A holds ", counted(ruin.purses.a, "coin"), " and B holds ", ruin.purses.b,
             ". A wins each game with chance ", ruin.skill.get_str(), "."});
  text.line({"The loser of a game hands over a coin, and play ends when someone has none."}).blank();
  text.row({"Within " + counted(ruin.games, "game"), "Chance", "Of all plays"});
  text.row(chance_row("A wins all", odds.a_wins_all)).row(chance_row("B wins all", odds.b_wins_all));
  text.row(chance_row("ended", ended)).row(chance_row("not ended", not_ended)).blank();
  text.row({"Played to the end", "Chance", "Of all plays"});
  text.row(chance_row("A wins all", odds.a_wins_eventually)).row(chance_row("B wins all", b_wins_eventually));
  text.blank().line({"Mean number of games to the end: ", Cell::decimal(odds.mean_games, kMeanPlaces)});
  add_proportion(report, "Odds of ending in time", {ended, not_ended},
                 ruin == classic::RuinQuestion{} ? "classic.ruin" : "");
  return report;
}

void add_even_bets(Report& report, const classic::RuinQuestion& ruin,
                   const std::vector<classic::EvenBet>& bets, int digits) {
  Text& text = report.text.blank();
  text.line(
      {bets.empty() ? "No skill makes ending in time an even bet." : "Ending in time is an even bet at:"});
  const auto enclosure = [&text, digits](const char* label, const classic::Enclosure& interval) {
    if (interval.low == interval.high) {
      text.row({label, "exactly", Cell::decimal(interval.low, digits)});
    } else {
      text.row({label, "between", Cell::decimal(interval.low, digits), "and",
                Cell::decimal(interval.high, digits)});
    }
    return Value::object({{"low", interval.low}, {"high", interval.high}});
  };
  Value list = Value::array();
  for (const classic::EvenBet& bet : bets) {
    list.push(Value::object({{"skill", enclosure("A's chance in a game", bet.skill)},
                             {"ratio", enclosure("  as a ratio to B's", bet.ratio)}}));
  }
  report.data.set("even_bets", list);

  Value source;
  if (const auto printed = printed_figure(
          fmt::format("classic.even_bet.{}.{}.{}", ruin.purses.a, ruin.purses.b, ruin.games))) {
    const auto short_bets = classic::solve_even_bet(ruin.purses, ruin.games, kPrintedRatioPlaces);
    text.blank().line({"The greater ratio, cut to ", kPrintedRatioPlaces, " decimals:"});
    source =
        compare_with_source(text, *printed, fixed_decimal(short_bets.back().ratio.low, kPrintedRatioPlaces));
  }
  report.data.set("even_bet_source", source);
}

}  // namespace refait
