// Following a taille as it is dealt, and replaying logs.
#pragma once

#include "io/requests/game_fields.hpp"
#include "io/requests/track_session.hpp"
#include "solver/taille/replay.hpp"

namespace refait::requests {

struct TrackRequest final : GameRequest {
  std::string dealt;  // where the lines will come from, if that is a file
  std::string log;
  bool brief = false;

  Fields own_fields() override;
  std::shared_ptr<TrackSession> solve(Context& context);  // the context must outlive it
  Ending show(Context& context) override;
};

struct ReplayRequest final : GameRequest {
  Fields own_fields() override;
  Tally solve(Context& context, const UseReplayed& use);
  Ending show(Context& context) override;

 private:
  std::pair<LogReader, Rules> read(Context& context);
};

}  // namespace refait::requests
