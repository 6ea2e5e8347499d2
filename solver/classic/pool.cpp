// The players are alike, so one chain serves for all: its state is the holder's streak and the seat of the
// one player whom we follow. Seat 0 holds the table, seat 1 challenges and the others queue.
#include "solver/classic/pool.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solver/classic/turns.hpp"
#include "solver/support/absorbing_chain.hpp"
#include "state/say.hpp"

namespace refait::classic {
namespace {

struct PoolTable {
  std::vector<int> seated;  // the player in each seat
  std::vector<int> losses;  // of each player
  int streak = 0;
};

PoolTable replay_pool(const Pool& pool) {
  PoolTable table{std::vector<int>(pool.players), std::vector<int>(pool.players)};
  std::vector<int>& seated = table.seated;
  std::iota(seated.begin(), seated.end(), 0);
  for (std::size_t game = 1; game <= pool.winners.size(); ++game) {
    const int winner = pool.winners[game - 1];
    if (table.streak == pool.players - 1) {
      throw InputError(
          say("there is no game {} for '{}' to win, since {} took the pot in game {}; stop there", game,
              player_letter(winner), player_letter(seated[0]), game - 1));
    }
    if (winner != seated[0] && winner != seated[1]) {
      throw InputError(
          say("'{}' cannot win game {}, which {} plays against {}; give the winner of each game in order",
              player_letter(winner), game, player_letter(seated[0]), player_letter(seated[1])));
    }
    table.streak = winner == seated[0] ? table.streak + 1 : 1;
    if (winner == seated[1]) std::swap(seated[0], seated[1]);
    ++table.losses[seated[1]];
    std::rotate(seated.begin() + 1, seated.begin() + 2, seated.end());
  }
  return table;
}

// What the player we follow can expect from each state. A streak of players − 1 has ended the pool.
class PoolProspects {
 public:
  explicit PoolProspects(int players) : players_(players) {
    const mpq_class half(1, 2);
    const int last = players - 1;
    const std::size_t states = state(players, 0);
    std::vector<Move> moves;
    std::vector<mpq_class> takes_pot(states);
    std::vector<mpq_class> plays_on(states);
    std::vector<mpq_class> loses_game(states);
    takes_pot[state(last, 0)] = 1;
    for (int streak = 0; streak < last; ++streak) {
      for (int seat = 0; seat < players; ++seat) {
        const std::size_t from = state(streak, seat);
        const int if_holder_wins = seat > 1 ? seat - 1 : seat * last;
        const int if_holder_loses = seat > 0 ? seat - 1 : last;
        moves.push_back({from, state(streak + 1, if_holder_wins), half});
        moves.push_back({from, state(1, if_holder_loses), half});
        plays_on[from] = 1;
        if (seat <= 1) loses_game[from] = half;
      }
    }
    const AbsorbingChain chain(states, moves);
    win = chain.expected_sums(takes_pot);
    games = chain.expected_sums(plays_on);
    losses = chain.expected_sums(loses_game);
    // A game's fine comes to the player with the chance that they win from where it was played.
    std::vector<mpq_class> fine_won(states);
    for (std::size_t at = 0; at < states; ++at) fine_won[at] = plays_on[at] * win[at];
    fines_won = chain.expected_sums(fine_won);
  }

  [[nodiscard]] std::size_t state(int streak, int seat) const { return streak * players_ + seat; }

  std::vector<mpq_class> win;
  std::vector<mpq_class> games;
  std::vector<mpq_class> losses;
  std::vector<mpq_class> fines_won;

 private:
  int players_;
};

}  // namespace

PoolOdds solve_pool(const Pool& pool) {
  const PoolTable table = replay_pool(pool);
  const PoolProspects prospects(pool.players);
  PoolOdds odds{std::vector<PoolShare>(pool.players), prospects.games[prospects.state(table.streak, 0)]};
  for (int seat = 0; seat < pool.players; ++seat) {
    const int player = table.seated[seat];
    const std::size_t at = prospects.state(table.streak, seat);
    PoolShare& share = odds.shares[player];
    share.win = prospects.win[at];
    // net gain = stake·(players·win − 1) + fine·(fines won − fines paid)
    const mpq_class on_stakes = pool.players * share.win - 1;
    const mpq_class on_fines = share.win * pool.winners.size() + prospects.fines_won[at] -
                               table.losses[player] - prospects.losses[at];
    share.net_gain = pool.stake * on_stakes + pool.fine * on_fines;
    share.value_from_now = share.net_gain + pool.stake + pool.fine * table.losses[player];
    if (on_fines != 0 && on_stakes * on_fines <= 0) share.break_even_fine = -on_stakes / on_fines;
  }
  return odds;
}

}  // namespace refait::classic
