#include "io/api/bridge.hpp"
#include "io/report/taille/coup_report.hpp"
#include "io/report/taille/history_report.hpp"
#include "io/requests/taille_requests.hpp"
#include "io/text/unicode.hpp"

namespace refait {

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
  LibraryContext context;
  std::shared_ptr<requests::TrackSession> session{};
  std::int64_t lines_entered = 0;
};

Tracker::Tracker(const Position& fresh, const TrackerOptions& options)
    : state_(std::make_unique<State>(State{LibraryContext({}, options.warning)})) {
  requests::TrackRequest request;
  request.game = game_of_log(fresh, options.language);
  request.manner.encoding = encoding_of(options.encoding);
  request.log = options.log;
  state_->session = requests::answer(request, state_->context);
}

Tracker::Tracker(Tracker&&) noexcept = default;
Tracker& Tracker::operator=(Tracker&&) noexcept = default;
Tracker::~Tracker() = default;

std::vector<CoupRecord> Tracker::enter(std::string_view line) {
  const TailleChange change = state_->session->deal(decode_bytes(line), {"", ++state_->lines_entered});
  std::vector<CoupRecord> records;
  std::ranges::transform(change.coups, std::back_inserter(records), record_of);
  return records;
}

std::string Tracker::undo() { return state_->session->undo(1).front(); }

std::string Tracker::history() const {
  const Journal& journal = state_->session->journal();
  return history_text(journal.history(), journal.start().language).render({});
}

Position Tracker::position() const { return PositionAccess::wrap(state_->session->journal().position()); }

}  // namespace refait
