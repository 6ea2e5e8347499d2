// The words of a log (cards, `/`, `Noir:`, `burn`, `coup`, `shuffle` and `fix`) as the events of a taille.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "io/notation/card_words.hpp"
#include "io/notation/tokens.hpp"
#include "state/say.hpp"
#include "state/taille_layout.hpp"

namespace refait {

// Of a seen card in a log, as in `7*3`.
inline constexpr std::int64_t kMaxLoggedCopies = 1000;

// Of a taille that can be listed and repaired. Thirty packs fit, with every row's end marked.
inline constexpr std::size_t kMaxTailleEntries = 2000;

class FirstLine;
struct Repair;

// A comment has only its word, and any other entry one of the rest.
struct LogEntry {
  Token word;
  std::optional<Event> event{};
  std::optional<Score> score{};  // of a coup on a score card
  std::shared_ptr<const Repair> repair{};
  std::optional<Row> row{};  // in which the card is said to lie
};

// `fix OLD NEW`. OLD may read both as an address and as a card.
struct Repair {
  std::optional<Address> address;
  std::optional<Event> like;
  bool any_burn = false;          // OLD is `burn` alone
  std::vector<LogEntry> entries;  // NEW
};

// What LineEntries reads back as this event.
std::string event_words(const Event& event, Language language);
void append_event(std::string& line, const Event& event, Language language);

// What the cards are read for. Only in a log does their order matter.
enum class CardUse { log, seen, remaining, other };

// Whether a log's first line leads to the rules in force.
using HasRules = std::function<bool(const FirstLine&)>;

struct CardReading {
  CardUse use = CardUse::other;
  Language language = Language::english;
  std::optional<Shoe> fresh{};  // what they were dealt from, where that is known
  Warn warn = [](const Message&) {};
  HasRules has_rules{};  // empty if they do not matter
  bool resumed = false;  // so each of its lines was once accepted
  TellFlaw tell_flaw{};  // empty if flaws are refused
};

// The entries of a line or a cell, whose text must outlive the reader.
class LineEntries {
 public:
  // Unless they are `dealt`, the copies of a seen card stay in one entry.
  LineEntries(std::u32string_view text, Place start, Language language, bool dealt = true);

  std::optional<LogEntry> next();
  [[nodiscard]] bool at_end() const;  // or at a comment

 private:
  std::optional<LogEntry> next_of_taille();
  LogEntry read_burn(Token word);
  bool read_row_label(const Token& word);
  void read_cards(Token word);
  LogEntry read_repair(Token word);
  void read_repaired(const Token& word, Repair& repair);
  void read_repaired_burn(const Token& word, Repair& repair);
  [[nodiscard]] bool at_end_of_repair() const;

  TokenReader words_;
  Language language_;
  bool dealt_;
  std::optional<Row> row_;  // named earlier in the line
  Token word_;
  std::vector<CardCopies> cards_;  // of word_
  std::size_t next_card_ = 0;
};

// Whether all of the line reads as a plain log, and it is more than a comment.
bool is_log_words(std::u32string_view line, Language language);

// Where the latest coup stands in the text.
struct CoupPlaces {
  Place first_card{};
  Place first_missed{};
};

// Taille::apply, with errors that name the word and its place.
std::optional<DealtCoup> apply_entry(const LogEntry& entry, Taille& taille, CoupPlaces& places);

// Taille::position, but an InputError if a missed card hides a row.
GamePosition known_position(const Taille& taille, const CoupPlaces& places);

}  // namespace refait
