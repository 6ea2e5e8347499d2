#include <deque>
#include <random>

#include "solver/classic/pool.hpp"
#include "solver/classic/turns.hpp"
#include "state/combinatorics.hpp"
#include "state/error.hpp"
#include "tests/support/testing.hpp"

namespace refait::classic {
namespace {

TEST_CASE("the pool matches Struyck's formula") {
  for (const int players : {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, kMaxPlayers}) {
    CAPTURE(players);
    const int n = players - 1;
    const mpq_class a = power(mpq_class(2), n);
    const mpq_class b = a + 1;
    const mpq_class d = 2 * power(b, n) - a * power(b, n - 1) - power(a, n);
    const Pool pool{players, mpq_class(5, 3), mpq_class(2, 7)};
    const PoolOdds odds = solve_pool(pool);
    CHECK(odds.mean_games_left == a - 1);
    for (int player = 0; player < players; ++player) {
      const int r = player == 0 ? 0 : player - 1;
      const mpq_class win = power(a, r) * power(b, n - r - 1) / d;
      const mpq_class bracket =
          (a - 2 * r) * power(b, n) - power(a, n) * b + a * r * power(b, n - 1) - (n - r - 1) * power(a, n);
      CHECK(odds.shares[player].win == win);
      CHECK(odds.shares[player].net_gain ==
            pool.stake * (players * win - 1) + pool.fine * win * (n - b) * bracket / (b * d));
    }
  }
}

// Before a game, each figure is the mean of what it will be after either result.
void check_pool_before_game(const Pool& pool, int first, int second) {
  const auto after = [&pool](int winner) {
    Pool later = pool;
    later.winners.push_back(winner);
    return solve_pool(later);
  };
  const PoolOdds now = solve_pool(pool);
  const PoolOdds one = after(first);
  const PoolOdds other = after(second);
  CHECK(2 * now.mean_games_left == 2 + one.mean_games_left + other.mean_games_left);
  for (int player = 0; player < pool.players; ++player) {
    CHECK(2 * now.shares[player].win == one.shares[player].win + other.shares[player].win);
    CHECK(2 * now.shares[player].net_gain == one.shares[player].net_gain + other.shares[player].net_gain);
    if (const auto& fine = now.shares[player].break_even_fine) {
      CHECK(*fine >= 0);
      CHECK(solve_pool({pool.players, 1, *fine, pool.winners}).shares[player].net_gain == 0);
    }
  }
}

TEST_CASE("a pool played to its end is fair at every game and pays out what was paid in") {
  for (unsigned seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Pool pool{3 + static_cast<int>(seed % 3), 2, mpq_class(1, 3)};
    std::vector<mpq_class> paid(pool.players, pool.stake);
    std::deque<int> queue;
    for (int player = 1; player < pool.players; ++player) queue.push_back(player);
    int holder = 0;
    for (int streak = 0; streak < pool.players - 1; ++streak) {
      check_pool_before_game(pool, holder, queue.front());
      if (random() % 3 == 0) {
        std::swap(holder, queue.front());
        streak = 0;
      }
      pool.winners.push_back(holder);
      paid[queue.front()] += pool.fine;
      queue.push_back(queue.front());
      queue.pop_front();
    }
    const mpq_class pot = pool.players * pool.stake + pool.winners.size() * pool.fine;
    const PoolOdds end = solve_pool(pool);
    CHECK(end.mean_games_left == 0);
    for (int player = 0; player < pool.players; ++player) {
      const mpq_class received = player == holder ? pot : 0;
      CHECK(end.shares[player].value_from_now == received);
      CHECK(end.shares[player].net_gain == received - paid[player]);
    }
    pool.winners.push_back(holder);
    CHECK_THROWS_AS(solve_pool(pool), InputError);
  }
}

}  // namespace
}  // namespace refait::classic
