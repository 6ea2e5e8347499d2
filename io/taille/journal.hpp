// The lines of a taille as they are entered, with undo, repairs and, if wanted, a log to resume from.
#pragma once

#include <any>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/taille/first_line.hpp"
#include "io/taille/taille_entries.hpp"

namespace refait {

inline constexpr std::size_t kMaxUndoSteps = 1000;
inline constexpr std::u32string_view kStruckOut = U"# undone: ";

// Where a journal keeps its lines. A change that throws must lose nothing.
class LogKeeper {
 public:
  virtual ~LogKeeper() = default;

  [[nodiscard]] virtual bool empty() const = 0;
  [[nodiscard]] virtual TextSource read() const = 0;

  // Whether its encoding has all these characters.
  [[nodiscard]] virtual bool can_hold(std::u32string_view text) const = 0;

  // Returns the new line's number.
  virtual std::int64_t append(std::u32string_view line) = 0;

  // Puts kStruckOut before the line. No later line can be struck out after it, unless appended since.
  virtual void strike_out(std::int64_t line) = 0;
};

// What a line did.
struct TailleChange {
  std::vector<DealtCoup> coups{};  // completed, abandoned, or cut anew by a repair
  bool burned_unseen = false;      // a `?` came between coups
  std::vector<Repaired> fixed{};
};

// After any error nothing has changed, in memory or in the log.
class Journal {
  // Where the taille stands after a line.
  struct Step {
    Taille taille;
    TailleEntries entries{};
    CoupPlaces places{};
    std::any reader{};
    std::int64_t in_log = 0;
    std::string words{};
  };

 public:
  // A line while it is read.
  class Draft {
   public:
    void take(const LogEntry& entry);  // or a comment
    void log_as_typed(std::u32string_view text) { typed_ = text; }
    [[nodiscard]] std::any& reader() { return step_.reader; }

   private:
    friend class Journal;
    Draft(const Step& last, Language language)
        : step_{last.taille, last.entries, last.places, last.reader}, language_(language) {}
    void deal_repaired();

    Step step_;
    Language language_;
    TailleChange change_;
    std::u32string typed_;
    std::string plain_;  // its entries, in words that any log can hold
    std::optional<Token> comment_;
    std::optional<Place> first_repair_;
    std::int64_t last_column_ = -1;  // an entry that stands for a whole row has the column 0
  };
  using ReadLine = std::function<void(Draft&)>;

  // An empty log gets its first line, which is all that the rules are for.
  explicit Journal(const LogStart& start, std::unique_ptr<LogKeeper> log = {}, const Rules& rules = {});

  // Takes all of a line, or none of it.
  TailleChange write(const ReadLine& read);

  // The same for a line that the log holds already.
  void restore(std::int64_t line_in_log, const ReadLine& read);
  void refuse_to_log(Message why) { log_refusal_ = std::move(why); }

  // Takes back so many lines that were more than a comment, and returns their words, the latest first. If the
  // log fails part of the way, the lines before that stay undone.
  std::vector<std::string> undo(std::size_t lines);

  [[nodiscard]] const Taille& taille() const { return steps_.back().taille; }
  [[nodiscard]] GamePosition position() const { return known_position(taille(), steps_.back().places); }
  [[nodiscard]] std::vector<PlacedCoup> history() const;  // of the current taille
  [[nodiscard]] const LogStart& start() const { return start_; }
  [[nodiscard]] bool can_undo() const { return steps_.size() > 1; }

  // What the reader of the lines remembers from one to the next. Undo takes it back too.
  [[nodiscard]] std::any& reader() { return steps_.back().reader; }

 private:
  [[nodiscard]] Draft draft(const ReadLine& read, TailleEntries::Lines lines) const;
  void log(Draft& draft);
  void check_log_is_open() const;
  void step_to(Step step);

  LogStart start_;
  std::deque<Step> steps_;  // the first is as far as undo goes
  std::unique_ptr<LogKeeper> log_;
  std::optional<Message> log_refusal_;
};

}  // namespace refait
