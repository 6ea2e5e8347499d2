// The answers to the classic problems, beside the source's figure where a source asks the same question.
#pragma once

#include <vector>

#include "io/report/report.hpp"
#include "solver/classic/even_bet.hpp"
#include "solver/classic/questions.hpp"

namespace refait {

Report race_report(const classic::RaceQuestion& race, const classic::FirstSuccess& odds);
Report handful_report(const classic::HandfulQuestion& handful, const mpz_class& favourable);
Report duel_report(const classic::Duel& duel, const classic::FirstSuccess& odds);
Report pool_report(const classic::Pool& pool, const classic::PoolOdds& odds);
Report ruin_report(const classic::RuinQuestion& ruin, const classic::RuinOdds& odds);

// Adds to a ruin_report the skills that were enclosed to `digits` places.
void add_even_bets(Report& report, const classic::RuinQuestion& ruin,
                   const std::vector<classic::EvenBet>& bets, int digits);

}  // namespace refait
