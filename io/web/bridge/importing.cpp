// The asks that turn a person's text into the page's own: a file into a log, and cards into another notation.
#include "io/sheets/card_text.hpp"
#include "io/text/numbers.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"
#include "io/web/bridge/asks.hpp"
#include "io/web/bridge/house.hpp"
#include "io/web/bridge/kept_taille.hpp"

namespace refait::web {
namespace {

// Reads all of a file, so that it is refused as the program would refuse it. Nothing if it is plain already.
std::optional<std::string> plain_lines_of_columns(TextSource file, const LogStart& start, const Warn& warn) {
  CardText entries(std::move(file), {CardUse::log, start.language, start.fresh, warn});
  std::string lines;
  std::int64_t line = 0;
  while (const auto entry = entries.next()) {
    if (entry->score) refuse_score_card(entry->word.place);
    if (!entries.in_columns()) continue;
    if (!lines.empty()) lines += line == entry->word.place.line ? ' ' : '\n';
    line = entry->word.place.line;
    lines += event_words(*entry->event, start.language);
    check_bytes(lines, kMaxLogBytes);
  }
  return entries.in_columns() ? std::optional(lines) : std::nullopt;
}

// Only the cards are touched. Throws InputError unless the whole line is plain.
std::u32string in_notation(const std::u32string& line, Language from, Language to) {
  for (LineEntries entries(line, {}, from, false); entries.next();) continue;
  std::u32string written;
  std::size_t done = 0;
  for (TokenReader words(line, {}); const auto word = words.next();) {
    const std::u32string_view text = std::u32string_view(word->text).substr(word->text.rfind(U':') + 1);
    const std::vector<CardCopies> cards = cards_or_nothing(text, from);
    if (word->is_comment() || words.goes_on_with(U':') || cards.empty()) continue;
    if (is_digit(text[0]) && cards[0].card.colour == Colour::unknown) continue;
    const std::size_t end = static_cast<std::size_t>(word->place.column) - 1 + word->text.size();
    written += line.substr(done, end - text.size() - done);
    written += decode_bytes(separated(cards, " ", [to](const CardCopies& one) {
      const std::string card = event_words({Event::Kind::card, one.card, one.copies}, to);
      return count_or_nothing(decode_bytes(card)) ? card + "*1" : card;  // after `burn`, 10 is a count
    }));
    done = end;
  }
  return written + line.substr(done);
}

}  // namespace

Value answer_import(Ask& ask) {
  const std::string name = ask.required("name");
  const std::string text = ask.required("log");
  // Here the cards that wait are not left out.
  const Warn warn = [tell = ask.warnings()](const Message& warning) {
    if (warning.cause() != waiting_left_out().cause()) tell(warning);
  };
  TextSource file = TextSource::of_bytes(name, text);
  const FirstLine heading = FirstLine::of(file);
  const AskedHouse house = heading.exists() ? AskedHouse{{}, heading.rules_under({})} : read_house(ask);
  const LogStart start = heading.start({house.fresh, ask.language()}, {});
  const auto converted = plain_lines_of_columns(std::move(file), start, warn);
  // It is dealt as it stands, so that an error gives the file's own line.
  LogReader coups({[&] { return TextSource::of_bytes(name, text); }}, {start}, warn);
  while (coups.next()) continue;
  if (heading.exists() && !converted) return read_taille(KeptTaille(text, name).log(), ask);
  if (coups.tailles() == 0) throw InputError(say("{} holds no cards", name));
  return read_taille(
      first_line_of_log(start.fresh, start.language, house.rules) + '\n' + converted.value_or(text), ask);
}

Value answer_notation(Ask& ask) {
  std::string written;
  for (TextSource text = TextSource::of_typed(ask.required("text")); const auto line = text.next_line();)
    written += to_utf8(in_notation(*line, ask.language("notation"), ask.language())) + '\n';
  if (!written.empty()) written.pop_back();
  return Value::object({{"text", written}});
}

}  // namespace refait::web
