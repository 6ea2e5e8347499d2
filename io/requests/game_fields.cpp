#include "io/requests/game_fields.hpp"

#include <algorithm>

#include "io/notation/rules_file.hpp"
#include "io/sheets/counts.hpp"

namespace refait::requests {
namespace {

// A log's first line, for a shoe that did not start as whole packs. Its burn is left to that field.
struct StartType : FieldType {
  StartType() : FieldType{Shape::hidden} {}
  static GamePosition read(const Given& given, const FieldType& /*type*/) {
    TextSource text = TextSource::of_typed(given.text("text"));
    const FirstLine line = FirstLine::of(text);
    if (!line.exists()) throw InputError("this is not the first line of a log");
    return {line.start({}, {.burn = true}).fresh};
  }
};

void warn_of_large_burn(std::int64_t burn, std::int64_t cards, Context& context) {
  if (burn > cards)
    context.warn(say("the burn of {} is more than the {} cards left, so none can be dealt", burn, cards));
}

void warn_of_large_burn(const Shoe& shoe, Context& context) {
  if (!shoe.is_infinite()) warn_of_large_burn(shoe.burn(), shoe.size(), context);
}

}  // namespace

Fields GameFields::shoe_fields() {
  Fields of_house = house.shoe_fields();
  return {
      row_of(of_house, "packs"),
      {"seen", seen, CardsType(), "Cards gone from those packs, such as \"Kh 7r 2 ?\""},
      Field("counts", counts, CountsType(), "Instead: the cards left of each value, ace first")
          .excluding("packs seen remaining start"),
      Field("remaining", remaining, CardsType(), "Instead: the cards left").excluding("packs seen start"),
      Field("start", start, StartType(), "").excluding("packs"),
      row_of(of_house, "burn"),
      language_field(language),
  };
}

Fields GameFields::position_fields() {
  return join({shoe_fields(),
               {{"log", log, LogType(), "The taille so far, in dealing order"},
                {"noir", noir, CardsType(), "The noir row so far, in order"},
                {"rouge", rouge, CardsType(), "The rouge row so far, in order"}}});
}

Fields GameFields::rule_fields() {
  return join({{{"rules", rules_file, types::TextFile(),
                 "The house's rules, in TOML; a rule that is also given here overrides it"}},
               house.rule_fields()});
}

void GameFields::read_rules_file(Context& context) {
  if (!rules_file) return;
  blame_field("rules",
              [&] { refait::read_rules_file(context.open(std::exchange(rules_file, {}))).fill_in(house); });
}

// The text may be a pipe, and so stays open.
void GameFields::read_first_line(Context& context) {
  if (first_line) return;
  first_line.emplace();
  const bool of_log = log || !logs.empty();
  TextOrFile& text = !logs.empty() ? logs.front() : log ? log : seen;
  if (!text) return;
  const char* const field = !logs.empty() ? "" : log ? "log" : "seen";
  blame_field(field, [&] {
    const auto source = std::make_shared<TextSource>(context.open(text));
    if (source->has_lines()) first_line = FirstLine::of(*source);
    text = {.open = [source](const Encoding&) { return std::move(*source); }, .item_ends = text.item_ends};
    if (of_log || !first_line->exists()) return;
    const bool has_shoe = start || house.given.contains("packs");
    if (!has_shoe) start = {first_line->start({}, {.burn = true}).fresh};
    if (!house.given.contains("burn")) house.house.burn = first_line->start({}, {.shoe = true}).fresh.burn();
  });
}

Language GameFields::lang() const {
  if (language || !first_line) return language.value_or(Language::english);
  return first_line->start({}, {.shoe = true, .burn = true}).language;
}

Rules GameFields::read_rules(Context& context) {
  read_rules_file(context);
  read_first_line(context);
  return first_line->rules_under(house);
}

PositionInHouse GameFields::read(Context& context) {
  Rules rules = read_rules(context);
  GamePosition position = read_position(context, &rules);
  return {std::move(position), std::move(rules), lang()};
}

GamePosition GameFields::read_position(Context& context, const Rules* used) {
  read_first_line(context);
  GamePosition position;
  if (log || !logs.empty()) {
    LogReader dealt = read_logs(context, used);
    position = blame_field("log", [&dealt] {
      while (dealt.next()) continue;
      return dealt.position();
    });
  } else {
    position = {read_shoe(context), start ? start->coup : Coup()};
  }
  position = with_rows(std::move(position), context);
  warn_of_large_burn(position.shoe, context);
  return position;
}

Shoe GameFields::read_shoe(Context& context) const {
  const std::optional<std::int64_t>& packs = house.house.packs;
  Shoe shoe;
  if (counts) {
    shoe = blame_field("counts", [&] {
      return Shoe::of_counts(counts.numbers ? ten_counts(*counts.numbers)
                                            : read_counts(context.open(counts.text),
                                                          context.warnings("counts"), house.house.burn));
    });
  } else if (remaining) {
    read_cards("remaining", remaining, {CardUse::remaining, lang()}, context,
               std::bind_front(&Shoe::add, &shoe));
  } else {
    shoe = start ? start->shoe : packs ? Shoe::of_packs(*packs) : Shoe::infinite();
  }
  blame_field("burn", [&] { shoe.add_burn(house.house.burn); });
  if (seen)
    read_cards("seen", seen, {CardUse::seen, lang(), shoe}, context, std::bind_front(&Shoe::take, &shoe));
  if (shoe.is_infinite() && (seen || house.house.burn > 0))
    context.warn("endless packs put every card back, so the cards seen and the burn change nothing");
  return shoe;
}

GamePosition GameFields::with_rows(GamePosition position, Context& context) const {
  for (const Row row : kRows) {
    read_each_card(name(row), row == Row::noir ? noir : rouge, lang(), context,
                   [&](const Card& card) { position.deal(row, card); });
  }
  const auto open_row = [&position] { return name(position.coup.next_row()); };
  read_each_card(open_row(), next_cards, lang(), context,
                 [&](const Card& card) { blame_field(open_row(), [&] { position.deal(card); }); });
  return position;
}

Urn GameFields::read_urn(Context& context) {
  if (!counts || log || noir || rouge) return read_position(context).shoe.urn();
  Urn urn{.burn = house.house.burn};
  blame_field("counts", [&] {
    urn.counts = counts.numbers ? *counts.numbers
                                : read_urn_counts(context.open(counts.text), context.warnings("counts"),
                                                  house.house.burn);
    validate(urn, {0});
  });
  warn_of_large_burn(urn.burn, urn.size(), context);
  return urn;
}

TailleAsked GameFields::read_taille(Context& context) {
  if (start && start->coup.started())
    throw InputError("a taille cannot start inside a coup; clear the rows first");
  read_first_line(context);
  TailleAsked asked{{read_shoe(context), language.value_or(Language::english)},
                    {.shoe = start || seen || counts || remaining || house.given.contains("packs"),
                     .burn = start || house.given.contains("burn"),
                     .language = language.has_value()},
                    house};
  if (!log) warn_of_large_burn(asked.start.fresh, context);
  return asked;
}

LogReader GameFields::read_logs(Context& context, const Rules* used) {
  const TailleAsked asked = read_taille(context);
  std::vector<OpenText> openers;
  const auto add = [&](const TextOrFile& text) {
    // A mistyped name is refused before any work. Opening every file now would disturb a named pipe.
    if (!text.open && !context.exists(text.path)) static_cast<void>(context.open(text));
    openers.emplace_back([&context, text] { return context.open(text); });
  };
  std::ranges::for_each(logs, add);
  if (log) blame_field("log", [&] { add(log); });
  return {std::move(openers), asked, context.warnings(logs.empty() ? "log" : ""),
          used != nullptr ? asked.has_rules(*used) : HasRules()};
}

}  // namespace refait::requests
