// Seeded tailles, written in each layout, separator and language, against their plain log.
#include <algorithm>
#include <random>

#include "io/sheets/log_reader.hpp"
#include "io/text/unicode.hpp"
#include "state/format.hpp"
#include "tests/io/notation/refusals.hpp"

namespace refait {
namespace {

using WrittenRow = std::vector<std::string>;
using WrittenSheet = std::vector<WrittenRow>;

struct Tongue {
  Language language;
  std::string taille, coup, date, noir, rouge, noir_total, rouge_total, result, remarks, card, cards, row,
      total, rank, suit;
  std::array<std::string, 4> results;  // noir, rouge, tie, refait
  std::array<std::string, 4> suits;
};

const std::vector<Tongue>& tongues() {
  static const std::vector<Tongue> kTongues{{Language::english,
                                             "Shoe",
                                             "Coup",
                                             "Date",
                                             "Noir",
                                             "Rouge",
                                             "Noir total",
                                             "Rouge total",
                                             "Result",
                                             "Remarks",
                                             "card",
                                             "Cards",
                                             "Row",
                                             "Total",
                                             "Rank",
                                             "Suit",
                                             {"Black", "Red", "T", "refait"},
                                             {"spades", "hearts", "diamonds", "clubs"}},
                                            {Language::french,
                                             "Taille",
                                             "N° de coup",
                                             "Heure",
                                             "Noir",
                                             "Rouge",
                                             "Total noir",
                                             "Total rouge",
                                             "Résultat",
                                             "Remarques",
                                             "carte",
                                             "Cartes",
                                             "Rangée",
                                             "Total",
                                             "Valeur",
                                             "Couleur",
                                             {"N", "R", "Égalité", "un après"},
                                             {"pique", "cœur", "carreau", "trèfle"}},
                                            {Language::italian,
                                             "Taglia",
                                             "Colpo",
                                             "Data",
                                             "Nero",
                                             "Rosso",
                                             "Totale nero",
                                             "Totale rosso",
                                             "Esito",
                                             "Note",
                                             "carta",
                                             "Carte",
                                             "Fila",
                                             "Totale",
                                             "Valore",
                                             "Seme",
                                             {"nero", "rosso", "parità", "refait"},
                                             {"picche", "cuori", "quadri", "fiori"}}};
  return kTongues;
}

// Cut by the plain rule, without the product's own.
struct PlainCoup {
  int taille = 0;
  int number = 0;
  std::array<std::vector<Card>, 2> rows{};
  std::array<int, 2> totals{};

  [[nodiscard]] bool finished() const { return totals[1] > 30; }
  [[nodiscard]] std::size_t result() const {
    if (totals[0] != totals[1]) return totals[0] < totals[1] ? 0 : 1;
    return totals[0] == 31 ? 3 : 2;
  }
};

std::vector<PlainCoup> deal_plainly(unsigned seed, int tailles, bool bare) {
  std::mt19937 random(seed);
  std::vector<PlainCoup> coups;
  for (int taille = 1; taille <= tailles; ++taille) {
    std::vector<Card> pack;
    for (int index = 0; index < 52; ++index) {
      const int rank = 1 + index % 13;
      pack.push_back(bare ? Card::bare(rank) : Card::suited(rank, static_cast<Suit>(1 + index / 13)));
      std::swap(pack.back(), pack[random() % pack.size()]);
    }
    for (int number = 0; const Card& card : pack) {
      if (number == 0 || coups.back().finished()) coups.push_back({taille, ++number});
      const std::size_t row = coups.back().totals[0] > 30 ? 1 : 0;
      coups.back().rows[row].push_back(card);
      coups.back().totals[row] += card.value();
    }
  }
  return coups;
}

class SheetWriter {
 public:
  static constexpr int kLayouts = 12;

  SheetWriter(const Tongue& words, int layout) : words_(words), layout_(layout) {}

  // The layouts that name their tailles, or number the coups afresh.
  [[nodiscard]] bool parts_tailles() const { return layout_ != 1 && layout_ != 3; }

  WrittenSheet write(const std::vector<PlainCoup>& coups) {
    const Tongue& w = words_;
    const std::array<WrittenRow, kLayouts> headers{{
        {w.taille, w.coup, w.date, w.noir, w.noir_total, w.rouge, w.rouge_total, w.result, w.remarks},
        {w.noir, w.rouge},
        {"#", w.rouge, w.total, w.noir, w.total},
        {w.result, w.cards},
        {w.taille, w.coup, w.noir, "", "", "", "", "", "", "", "", "", "", "", w.rouge},
        {w.taille, w.coup, w.noir, w.rouge, w.cards},
        {w.taille, w.coup, w.row, w.cards, w.total},
        {w.taille, w.coup, w.noir, w.rouge, w.result},
        {w.coup, w.card},
        {"", w.taille, w.card, w.remarks},
        {w.taille, w.coup, w.row, w.card, w.total, w.result},
        {w.taille, w.rank, w.suit},
    }};
    sheet_ = {headers.at(layout_)};
    for (const PlainCoup& coup : coups) {
      if (layout_ < 8) add_coup(coup);
      for (std::size_t row = 0; layout_ >= 8 && row < 2; ++row) add_cards(coup, row);
    }
    return sheet_;
  }

  [[nodiscard]] std::string joined(const std::vector<Card>& cards) const {
    std::string text;
    for (const Card& card : cards) text += (text.empty() ? "" : " ") + card_word(card, words_.language);
    return text;
  }

 private:
  [[nodiscard]] std::string result_of(const PlainCoup& coup) const {
    return coup.finished() ? words_.results.at(coup.result()) : "";
  }

  void add_coup(const PlainCoup& coup) {
    const std::string taille = std::to_string(coup.taille);
    const std::string number = std::to_string(coup.number);
    const std::array cards{joined(coup.rows[0]), joined(coup.rows[1])};
    const auto total = [&](std::size_t row) { return std::to_string(coup.totals.at(row)); };
    const auto point = [&](std::size_t row) {
      return coup.totals.at(row) > 30 ? std::to_string(coup.totals.at(row) - 30) : "";
    };
    const auto card = [&](std::size_t row, std::size_t index) {
      return index < coup.rows.at(row).size() ? joined({coup.rows.at(row)[index]}) : "";
    };
    const std::size_t longest = std::max(coup.rows[0].size(), coup.rows[1].size());
    if (layout_ == 0)
      sheet_.push_back({taille, number, "10h", cards[0], total(0), cards[1], total(1), result_of(coup),
                        "7 left; \"K\",\n2 came"});
    if (layout_ == 1) sheet_.push_back({cards[0], cards[1]});
    if (layout_ == 2) sheet_.push_back({number, cards[1], point(1), cards[0], point(0)});
    if (layout_ == 3) sheet_.push_back({result_of(coup), cards[0] + ' ' + cards[1]});
    if (layout_ == 4) {
      sheet_.push_back({taille, number});
      for (std::size_t index = 0; index < 24; ++index) sheet_.back().push_back(card(index / 12, index % 12));
    }
    if (layout_ == 5)
      sheet_.push_back({taille, number + ".0", total(0), total(1), cards[0] + ' ' + cards[1]});
    if (layout_ == 6) {
      sheet_.push_back({taille, number, words_.noir, cards[0], total(0)});
      if (!cards[1].empty()) sheet_.push_back({"", "", words_.rouge, cards[1], point(1)});
    }
    for (std::size_t index = 0; layout_ == 7 && index < longest; ++index) {
      // Two bare numbers in the first row would be a score card.
      if (index == 0 && sheet_.size() == 1)
        sheet_[0] = {words_.taille, words_.coup, words_.noir + ' ' + words_.cards,
                     words_.rouge + ' ' + words_.cards, words_.result};
      sheet_.push_back({taille, number, card(0, index), card(1, index), index == 0 ? result_of(coup) : ""});
    }
  }

  void add_cards(const PlainCoup& coup, std::size_t row) {
    const std::string taille = std::to_string(coup.taille);
    const std::string number = std::to_string(coup.number);
    int running = 0;
    for (const Card& card : coup.rows.at(row)) {
      running += card.value();
      const std::string word = joined({card});
      const std::string total = std::to_string(coup.number % 2 == 0 ? running : coup.totals.at(row));
      const std::string suit =
          card.suit == Suit::unknown ? "" : words_.suits.at(static_cast<std::size_t>(card.suit) - 1);
      if (layout_ == 8) sheet_.push_back({number, word});
      if (layout_ == 9) sheet_.push_back({std::to_string(sheet_.size() - 1), taille, word, "2"});
      if (layout_ == 10)
        sheet_.push_back({taille, number, row == 0 ? "N" : "R", word, total, result_of(coup)});
      if (layout_ == 11) sheet_.push_back({taille, joined({Card::bare(card.rank)}), suit});
    }
  }

  const Tongue& words_;
  int layout_;
  WrittenSheet sheet_;
};

std::string saved_sheet(const WrittenSheet& sheet, char separator) {
  std::string text;
  for (const WrittenRow& row : sheet) {
    for (const std::string& cell : row) {
      const bool quoted = cell.find_first_of(",;\"\n") != std::string::npos;
      if (quoted) text += '"';
      for (const char letter : cell) text.append(letter == '"' ? 2 : 1, letter);
      text.append(quoted ? "\"" : "") += separator;
    }
    text.back() = '\n';
  }
  return text;
}

std::string coups_read_from(const std::string& text, Language language) {
  LogReader reader({[&] { return TextSource::of_bytes("sheet", text); }}, {{Shoe::of_packs(1), language}});
  std::string coups;
  while (const auto coup = reader.next()) {
    coups += fmt::format("\n{}.{} from {}:", coup->taille, coup->number, coup->before.shoe.size());
    for (const Row row : kRows) {
      for (const Card& card : coup->cards(row)) coups += ' ' + card.name();
      coups += " /";
    }
  }
  return coups;
}

std::string cards_read_from(const std::string& text, Language language) {
  std::string cards;
  for_each_card(
      TextSource::of_bytes("sheet", text), {CardUse::seen, language},
      [&](const Card& card, std::int64_t copies) { cards += fmt::format(" {}*{}", card.name(), copies); });
  return cards;
}

void check_layout(const Tongue& words, int layout, char separator, unsigned seed) {
  SheetWriter writer(words, layout);
  const int tailles = writer.parts_tailles() && seed % 3 > 0 ? 3 : 1;
  const std::vector<PlainCoup> coups = deal_plainly(seed, tailles, seed % 5 == 0);
  std::string plain = "only cards\n";
  for (const PlainCoup& coup : coups)
    plain += fmt::format("{}{} {}\n", coup.number == 1 && coup.taille > 1 ? "shuffle " : "",
                         writer.joined(coup.rows[0]), writer.joined(coup.rows[1]));
  const std::string sheet = saved_sheet(writer.write(coups), separator);
  CAPTURE(sheet);
  const std::string expected = coups_read_from(plain, words.language);
  REQUIRE(std::ranges::count(expected, '\n') == std::ssize(coups));
  CHECK(coups_read_from(sheet, words.language) == expected);
  if (tailles == 1) CHECK(cards_read_from(sheet, words.language) == cards_read_from(plain, words.language));
}

TEST_CASE("tailles in every layout, separator and language read as their plain log") {
  unsigned seed = 1826;
  for (int round = 0; round < testing::test_multiplier(); ++round) {
    for (const Tongue& words : tongues()) {
      for (int layout = 0; layout < SheetWriter::kLayouts; ++layout) {
        for (const char separator : {',', ';', '\t', '|'}) check_layout(words, layout, separator, ++seed);
      }
    }
  }
}

TEST_CASE("without its header, no layout is read as other cards in silence") {
  unsigned seed = 1820;
  for (int round = 0; round < testing::test_multiplier(); ++round) {
    for (const Tongue& words : tongues()) {
      for (int layout = 0; layout < SheetWriter::kLayouts; ++layout) {
        for (const char separator : {',', ';', '\t', ' '}) {
          SheetWriter writer(words, layout);
          ++seed;
          const std::vector<PlainCoup> coups = deal_plainly(seed, 1, seed % 5 == 0);
          WrittenSheet rows = writer.write(coups);
          const std::string headed = saved_sheet(rows, ',');
          rows.erase(rows.begin());
          const std::string sheet = saved_sheet(rows, separator);
          CAPTURE(sheet);
          std::string cards;
          try {
            cards = cards_read_from(sheet, words.language);
          } catch (const InputError&) {
            CHECK(layout != 1);  // which holds nothing but the cards
            continue;
          }
          CHECK(cards == cards_read_from(headed, words.language));
        }
      }
    }
  }
}

TEST_CASE("plain logs are not taken for columns, however their lines break") {
  for (unsigned seed = 0; seed < 120U * testing::test_multiplier(); ++seed) {
    const Tongue& words = tongues()[seed % 3];
    const SheetWriter writer(words, 0);
    const std::size_t width = std::array{1, 4, 7, 10, 13, 52, 0}.at(seed % 7);
    std::string log;
    std::size_t written = 0;
    for (const PlainCoup& coup : deal_plainly(seed, 1, seed % 2 == 0)) {
      for (const std::vector<Card>& row : coup.rows) {
        for (const Card& card : row)
          log += writer.joined({card}) + (width > 0 && ++written % width == 0 ? '\n' : " ,"[seed / 2 % 2]);
      }
      if (width == 0) log += '\n';
    }
    CAPTURE(log);
    CHECK(coups_read_from(log, words.language) == coups_read_from("only cards\n" + log, words.language));
  }
}

}  // namespace
}  // namespace refait
