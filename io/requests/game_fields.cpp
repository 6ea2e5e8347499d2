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

bool same_rules(const Rules& one, const Rules& other) {
  const auto as_pair = [](const Setting& rule) { return std::pair(rule.key, rule.value.text("a rule")); };
  return std::ranges::equal(settings_of(one), settings_of(other), {}, as_pair, as_pair);
}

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

PositionInHouse GameFields::read(Context& context) {
  read_rules_file(context);
  const Rules& rules = house.rules();
  std::vector<OpenText> openers = log_openers(context);
  warn_of_other_rules(openers, house, rules, context);
  return {after_logs(std::move(openers), context), rules, lang()};
}

GamePosition GameFields::read_position(Context& context) const {
  return after_logs(log_openers(context), context);
}

GamePosition GameFields::after_logs(std::vector<OpenText> openers, Context& context) const {
  GamePosition position{read_shoe(context), start ? start->coup : Coup()};
  if (!openers.empty()) {
    LogReader dealt(std::move(openers), position.shoe, lang(), context.warnings("log"));
    position = blame_field("log", [&dealt] {
      while (dealt.next()) continue;
      return dealt.position();
    });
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
      return Shoe::of_counts(counts.numbers
                                 ? ten_counts(*counts.numbers)
                                 : read_counts(context.open(counts.text), context.warnings("counts")));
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

Urn GameFields::read_urn(Context& context) const {
  if (!counts || log || noir || rouge) return read_position(context).shoe.urn();
  Urn urn{.burn = house.house.burn};
  blame_field("counts", [&] {
    urn.counts = counts.numbers ? *counts.numbers
                                : read_urn_counts(context.open(counts.text), context.warnings("counts"));
    validate(urn, {0});
  });
  warn_of_large_burn(urn.burn, urn.size(), context);
  return urn;
}

TailleAsked GameFields::read_taille(Context& context) const {
  if (start && start->coup.started())
    throw InputError("a taille cannot start inside a coup; clear the rows first");
  TailleAsked asked{{read_shoe(context), lang()},
                    {.shoe = start || seen || counts || remaining || house.given.contains("packs"),
                     .burn = start || house.given.contains("burn"),
                     .language = language.has_value()},
                    house};
  warn_of_large_burn(asked.start.fresh, context);
  return asked;
}

std::vector<OpenText> GameFields::log_openers(Context& context) const {
  std::vector<OpenText> openers;
  const auto add = [&](const TextOrFile& text) {
    // A mistyped name is refused before any work. Opening every file now would disturb a named pipe.
    if (!text.open && !context.exists(text.path)) static_cast<void>(context.open(text));
    openers.emplace_back([&context, text] { return context.open(text); });
  };
  std::ranges::for_each(logs, add);
  if (log) blame_field("log", [&] { add(log); });
  return openers;
}

void warn_of_other_rules(std::span<OpenText> logs, const HouseSettings& asked, const Rules& used,
                         Context& context) {
  if (asked.rules_are_whole) return;
  for (OpenText& open : logs) {
    open = [taille = TailleAsked{.house = asked}, used, open, &context] {
      TextSource log = open();
      const FirstLine line = FirstLine::of(log);
      if (line.exists() && !same_rules(taille.rules_under(line), used))
        context.warn(say("{} was kept under other rules, which are not used here", log.name()));
      return log;
    };
  }
}

}  // namespace refait::requests
