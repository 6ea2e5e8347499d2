#include "io/report/taille/coup_report.hpp"

#include "io/text/plural.hpp"
#include "state/format.hpp"

namespace refait {

std::string row_words(const Coup& coup, Row row, Language language) {
  return separated(coup.cards(row), " ", [language](const Card& card) { return card_word(card, language); });
}

Cell row_total_cell(const Coup& coup, Row row) {
  return coup.total(row) ? Cell(*coup.total(row)) : Cell::figure("?");
}

std::string_view colour_result(const Coup& coup) {
  const auto couleur_won = coup.couleur_won();
  if (!couleur_won) return {};
  return name(*couleur_won ? BetKind::couleur : BetKind::inverse);
}

std::string result_words(const Coup& coup) {
  if (!coup.complete()) return fmt::format("unfinished, with {} left over", counted(coup.size(), "card"));
  const auto result = coup.result();
  if (!result) return "the result is unknown, since a card was missed";
  if (result == Outcome::refait) return "refait";
  if (result == Outcome::tie) return "a tie";
  if (colour_result(coup).empty()) return fmt::format("{} wins", name(*result));
  return fmt::format("{} and {} win", name(*result), colour_result(coup));
}

// Only rouge and couleur are ever named, and a total is called by its last digit.
std::string croupier_call(const Coup& coup) {
  const auto result = coup.result();
  if (!result) return {};
  if (result == Outcome::tie || result == Outcome::refait) {
    static constexpr std::array kPoints{"Un",  "Deux", "Trois", "Quatre", "Cinq",
                                        "Six", "Sept", "Huit",  "Neuf",   "Quarante"};
    return fmt::format("{} après", kPoints.at(coup.points_seen(Row::noir) - kRowTarget));
  }
  const bool rouge_won = result == Outcome::rouge;
  std::string call = rouge_won ? "Rouge gagne" : "Rouge perd";
  const auto couleur_won = coup.couleur_won();
  if (!couleur_won) return call;
  if (couleur_won == rouge_won) return call + " et la couleur";
  return call + (*couleur_won ? ", la couleur gagne" : ", la couleur perd");
}

Value dealt_coup_data(const DealtCoup& coup) {
  return coup_data(coup.taille, coup.number, coup, coup.result());
}

Value coup_data(std::int64_t taille, std::int64_t number, const Coup& coup, std::optional<Outcome> result) {
  return Value::object({
      {"taille", taille},
      {"coup", number},
      {"noir_cards", row_words(coup, Row::noir, kDataLanguage)},
      {"rouge_cards", row_words(coup, Row::rouge, kDataLanguage)},
      {"noir_total", coup.total(Row::noir)},
      {"rouge_total", coup.total(Row::rouge)},
      {"result", result ? Value(name(*result)) : Value()},
      {"colour_result", colour_result(coup).empty() ? Value() : Value(colour_result(coup))},
  });
}

}  // namespace refait
