// The fields that say where the game stands, and in which house.
#pragma once

#include "io/notation/house_settings.hpp"
#include "io/requests/card_fields.hpp"
#include "io/requests/solve_fields.hpp"
#include "io/sheets/log_reader.hpp"

namespace refait::requests {

struct PositionInHouse {
  GamePosition position;
  Rules rules;
  Language language;  // in which its cards are written
};

// The shoe is the counts, or else the remaining cards, or else the start or the packs less the cards seen.
struct GameFields {
  HouseSettings house{};
  TextOrFile rules_file{};
  std::optional<GamePosition> start{};
  TextOrFile seen{}, remaining{};
  CountsGiven counts{};
  std::vector<TextOrFile> logs{};  // of what was dealt from that shoe
  TextOrFile log{};                // one more
  TextOrFile noir{}, rouge{};      // dealt after the logs
  TextOrFile next_cards{};         // to whichever row is open
  std::optional<Language> language{};
  std::optional<FirstLine> first_line{};  // once it has been looked for

  [[nodiscard]] Fields shoe_fields();
  [[nodiscard]] Fields position_fields();  // those, the log and the rows
  [[nodiscard]] Fields rule_fields();      // with the rules file

  // Lets the rules file supply what was not given. It is read only once, so it may be a pipe.
  void read_rules_file(Context& context);

  [[nodiscard]] PositionInHouse read(Context& context);

  // That of the first log, or else of the cards seen. It then supplies what is still not given.
  void read_first_line(Context& context);

  [[nodiscard]] Rules read_rules(Context& context);

  [[nodiscard]] GamePosition read_position(Context& context, const Rules* used = nullptr);

  // As that position's shoe, but the counts may give 1 to 100 values if no card is dealt from them.
  [[nodiscard]] Urn read_urn(Context& context);

  // The shoe before the logs and the rows, from which each taille starts.
  [[nodiscard]] TailleAsked read_taille(Context& context);

  [[nodiscard]] GamePosition with_rows(GamePosition position, Context& context) const;

  // Each log supplies its own shoe and language. If rules are `used`, a log that leads to others is refused.
  [[nodiscard]] LogReader read_logs(Context& context, const Rules* used = nullptr);
  [[nodiscard]] Language lang() const;

 private:
  [[nodiscard]] Shoe read_shoe(Context& context) const;
};

struct GameRequest : Request {
  GameFields game;
  SolveFields solving;
  PlotFields plot;
};

// Only reads the position.
struct PositionRequest final : GameRequest {
  Fields own_fields() override { return join({game.position_fields(), game.rule_fields()}); }
  PositionInHouse solve(Context& context) { return game.read(context); }
  Ending show(Context& /*context*/) override { return Ending::done; }
};

}  // namespace refait::requests
