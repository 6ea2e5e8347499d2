#include "io/api/bridge.hpp"
#include "io/notation/line_tracker.hpp"
#include "io/notation/unicode.hpp"
#include "io/report/coup_report.hpp"
#include "io/report/history_report.hpp"
#include "io/store/log_file.hpp"

namespace refait {

const Shoe& fresh_shoe(const Position& position) {
  const Situation& inside = PositionAccess::open(position);
  if (inside.coup.started()) throw InputError("a taille cannot start inside a coup; clear the rows first");
  return inside.shoe;
}

CoupRecord record_of(const DealtCoup& coup) {
  return {coup.taille,
          coup.number,
          PositionAccess::wrap(coup.before),
          row_words(coup, Row::noir, kDataLanguage),
          row_words(coup, Row::rouge, kDataLanguage),
          coup.total(Row::noir),
          coup.total(Row::rouge),
          coup.result(),
          coup.couleur_won()};
}

struct Tracker::State {
  LineTracker tracker;
  std::int64_t lines_entered = 0;
};

Tracker::Tracker(const Position& fresh, const TrackerOptions& options) {
  const Shoe& shoe = fresh_shoe(fresh);  // first, so that a refusal leaves no file behind
  auto log = options.log.empty() ? nullptr : std::make_unique<LogFile>(options.log);
  state_ =
      std::make_unique<State>(State{LineTracker({shoe, options.language}, std::move(log), options.warning)});
}

Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

std::vector<CoupRecord> Tracker::enter(std::string_view line) {
  const TrackAnswer answer = state_->tracker.enter(decode_bytes(line), {"", ++state_->lines_entered});
  std::vector<CoupRecord> records;
  std::ranges::transform(answer.coups, std::back_inserter(records), record_of);
  return records;
}

std::string Tracker::undo() { return state_->tracker.undo(1).front(); }

std::string Tracker::history() const {
  return history_text(state_->tracker.history(), state_->tracker.language()).render({});
}

Position Tracker::position() const { return PositionAccess::wrap(state_->tracker.position()); }

}  // namespace refait
