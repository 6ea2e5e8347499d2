#include "io/notation/cards.hpp"

#include <utility>

#include "io/notation/tokens.hpp"
#include "io/notation/unicode.hpp"
#include "state/error.hpp"
#include "state/format.hpp"
#include "state/remedies.hpp"

namespace refait {

void for_each_card(TextSource source, Language language,
                   const std::function<void(const Card&, std::int64_t copies)>& use) {
  TokenReader words(std::move(source), language);
  while (const auto word = words.next()) {
    if (word->is_comment()) continue;
    blame_token(word->place, word->text, [&] {
      if (word->text == U"/" || fold_token(word->text) == U"shuffle") {
        throw InputError(fmt::format("this belongs in a log, not in a list of cards; remove it, or {}",
                                     remedy::kReadAsLog));
      }
      for (const auto& [card, copies] : parse_card_word(word->text, language)) use(card, copies);
    });
  }
}

}  // namespace refait
