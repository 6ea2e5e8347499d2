// Reads logs of any length a coup at a time.
#pragma once

#include <functional>

#include "io/taille/dealing.hpp"

namespace refait {

using UseCoup = std::function<void(const LoggedCoup&)>;

class LogReader {
 public:
  // Every taille starts from `fresh`.
  LogReader(const Shoe& fresh, Language language, Warn warn = {});

  // Each file starts a taille. `complete` is given every coup whose rows both ended, and `left_over` the
  // unfinished one, if any, at the end of each taille.
  void read(TextSource source, const UseCoup& complete = {}, const UseCoup& left_over = {});

  // As the last file left it.
  [[nodiscard]] const Dealing& dealing() const { return dealing_; }

  // The tailles so far that hold a card.
  [[nodiscard]] std::int64_t tailles() const { return dealing_.taille() - (dealing_.taille_begun() ? 0 : 1); }

 private:
  void warn_of_surprises(const LoggedCoup& coup);

  Dealing dealing_;
  Shoe fresh_;
  Language language_;
  Warn warn_;
  bool warned_of_burn_ = false;
  bool warned_of_unseen_ = false;
};

// The comment with which `track` heads a log, since 7C or a seventh ace means nothing without it.
std::string log_heading(const Shoe& fresh, Language language);

// If the comment is such a heading: refuses another language or starting shoe, and warns of another burn.
void check_log_heading(const Token& comment, const Shoe& fresh, Language language, const Warn& warn);

}  // namespace refait
