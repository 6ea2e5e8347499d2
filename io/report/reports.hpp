// The report and the charts of each command. The odds, prison, a replay, a simulation and stored files have
// headers of their own.
#pragma once

#include "io/report/formats/chart.hpp"
#include "io/report/formats/report.hpp"
#include "io/report/formats/stream.hpp"
#include "io/taille/journal.hpp"
#include "solver/audit/audit.hpp"
#include "solver/classic/even_bet.hpp"
#include "solver/classic/questions.hpp"
#include "solver/counting/comparison.hpp"
#include "solver/counting/removal.hpp"
#include "solver/engine_check.hpp"
#include "solver/memoir/memoir.hpp"
#include "solver/poker/game.hpp"
#include "solver/series/run_down.hpp"
#include "solver/urn_odds.hpp"

namespace refait {

Text urn_heading(const Urn& urn);
// If cards were `dealt` to a log or a row, the reports say that these do not count towards the targets.
inline constexpr const char* kRowsStartEmpty =
    "the rows start empty: the cards already dealt are only gone from the urn";
void note_empty_rows(Report& report);
Report hit_report(const Urn& urn, const Targets& targets, const HitChance& hit, bool dealt);
// The law may have a million cells, so this is written as it goes.
void report_totals(const Urn& urn, const Targets& targets, const TotalsLaw& law, bool dealt,
                   const Style& style, const Output& output);
// Throws LimitError, before the law is solved, if it and its report would not fit.
void check_room_for_totals(const Urn& urn, const Targets& targets, const Style& style,
                           const SolveOptions& options);

// A grid may be large, so the report holds only what the style's format shows.
Report grid_report(const Urn& urn, const Targets& up_to, const HitGrid& grid, bool dealt, const Style& style);
Chart grid_chart(const Urn& urn, const Targets& up_to, const HitGrid& grid);
// As check_room_for_totals.
void check_room_for_grid(const Urn& urn, const Targets& up_to, const Style& style,
                         const SolveOptions& options);

// What an entered line did, or asked for.
struct TrackAnswer : TailleChange {
  enum class Wanted { odds, shoe, help, quit };

  std::int64_t line = 0;
  Wanted wanted = Wanted::odds;
  std::vector<std::string> undone{};  // the latest line first
  std::optional<std::vector<PlacedCoup>> history{};
  std::optional<std::string> error{};
};

struct TrackState {
  const Taille& taille;
  const std::optional<Solved<Odds>>& odds;    // nothing while a missed card hides a row
  const std::optional<PrisonAdvice>& prison;  // after a refait
  const Rules& rules;
  Language language;
  bool brief = false;              // the text of the odds is one line
  std::int64_t lines_missing = 0;  // which were refused from a pipe
};

// The fields of the odds, and where the taille stands.
Report track_report(const TrackAnswer& answer, const TrackState& state);
Text track_text(const TrackAnswer& answer, const TrackState& state);

// That report as text, one line of JSON, or one row of CSV, which has the header above it if it is the first.
std::string track_lines(const TrackAnswer& answer, const TrackState& state, const Style& style, bool first);

Report comparison_report(const std::vector<ComparedHouse>& houses, Language language, const Style& style);

Report removal_report(const GamePosition& position, const Solved<Removal>& removal, Language language);
std::vector<Chart> removal_charts(const GamePosition& position, const Removal& removal, Language language);

// The cards by value, and what the rows aim at.
Text urn_question_text(const Urn& urn, const Targets& targets);
Message no_exact_chance_words();
Report series_report(const SeriesStudy& study, const Targets& targets);
std::vector<Chart> series_charts(const SeriesStudy& study, const Targets& targets);

Report memoir_report(const std::vector<Figure>& figures);

Report audit_report(const Audit& audit, const AuditQuestion& question);
std::vector<Chart> audit_charts(const Audit& audit, const std::string& shoe);  // of a log or a score card

// `heading` says what was solved.
Report check_report(const EngineCheck& check, const Text& heading);

Report poker_report(const poker::Game& game, const poker::GameOdds& odds, Language language);

// Each has the source's figure beside it, where a source asks the same question.
Report race_report(const classic::RaceQuestion& race, const classic::FirstSuccess& odds);
Report handful_report(const classic::HandfulQuestion& handful, const mpz_class& favourable);
Report duel_report(const classic::Duel& duel, const classic::FirstSuccess& odds);
Report pool_report(const classic::Pool& pool, const classic::PoolOdds& odds);
Report ruin_report(const classic::RuinQuestion& ruin, const classic::RuinOdds& odds);
// Adds to a ruin_report the skills that were enclosed to `digits` places.
void add_even_bets(Report& report, const classic::RuinQuestion& ruin,
                   const std::vector<classic::EvenBet>& bets, int digits);

}  // namespace refait
