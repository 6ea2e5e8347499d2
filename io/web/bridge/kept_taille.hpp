// One taille as the page keeps it: the text of a log, in which refused cards wait as comments.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "io/taille/journal.hpp"

namespace refait::web {

// Throws InputError unless the log has one.
FirstLine first_line_of(const std::string& log, const std::string& source = {});

std::string with_first_line(const std::string& log, const std::string& line);

// A log for each taille of this one, each with a first line. Only the last may be empty.
std::vector<std::string> tailles_of(const std::string& log);

class KeptTaille {
 public:
  // An error names the source, if there is one.
  explicit KeptTaille(const std::string& log, const std::string& source = {});

  [[nodiscard]] std::string log() const;
  [[nodiscard]] const Journal& journal() const;
  [[nodiscard]] const Rules& rules() const;
  [[nodiscard]] const std::vector<Message>& warnings() const;
  [[nodiscard]] std::vector<Event> waiting() const;
  [[nodiscard]] bool can_undo() const { return !waiting_.empty() || journal().can_undo(); }

  // Cards go behind those that wait, and repairs ahead of them. A card that does not fit starts to wait if it
  // `may_wait`, and is otherwise an error.
  TailleChange enter(const std::vector<LogEntry>& entries, bool may_wait);

  void replace_waiting(std::size_t index, const std::vector<LogEntry>& entries);

  // Returns what the latest line held.
  std::vector<LogEntry> undo();

  // Deals the waiting cards in order, and throws the refusal of the first that still does not fit.
  void let_in(Language quoted_in);

 private:
  struct Dealt;
  struct Waiting {
    Event event;
    std::size_t below_lines;  // of the dealt log, so that undo takes taps and repairs in their order
  };

  TailleChange write(const std::vector<LogEntry>& entries);

  std::shared_ptr<Dealt> dealt_;
  std::vector<Waiting> waiting_;
};

// An entry that nobody typed. An error quotes it in that language.
LogEntry entry_of(const Event& event, Language language);

}  // namespace refait::web
