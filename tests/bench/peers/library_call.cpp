// The library's call that Python's is measured against. For each line of cards, it prints the seconds taken
// and the value of couleur. An argument names a cache.
#include <chrono>
#include <iostream>
#include <refait/refait.hpp>
#include <string>
#include <vector>

int main(int argc, char** argv) try {
  std::vector<std::string> shoes;
  for (std::string cards; std::getline(std::cin, cards);) shoes.push_back(cards);
  refait::Solver solver({.cache = argc > 1 ? argv[1] : ""});
  for (const std::string& cards : shoes) {
    const auto start = std::chrono::steady_clock::now();
    const mpq_class couleur = solver.odds(refait::Position::of_cards(cards)).bets.couleur.ev;
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::cout << taken.count() << ' ' << couleur << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
