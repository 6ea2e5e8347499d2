#include "io/sheets/column_names.hpp"

#include <array>
#include <utility>

#include "io/sheets/calls.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

using ColumnRole = LogColumn::Role;

// A heading is a set of these, in any order: `Noir total`, `total_noir` and `Totale del nero` are one.
namespace sense {
enum : unsigned {
  noir = 1U << 0,
  rouge = 1U << 1,
  card = 1U << 2,
  cards = 1U << 3,
  seen = 1U << 4,
  left = 1U << 5,
  rank = 1U << 6,
  suit = 1U << 7,
  colour = 1U << 8,
  inverse = 1U << 9,
  copies = 1U << 10,
  number = 1U << 11,
  index = 1U << 12,
  coup = 1U << 13,
  taille = 1U << 14,
  row = 1U << 15,
  total = 1U << 16,
  points = 1U << 17,
  result = 1U << 18,
  burn = 1U << 19,
  running = 1U << 20,
  remark = 1U << 21,
  digits = 1U << 22,
  unknown = 1U << 23,
  first = 1U << 24,
  second = 1U << 25,
  game = 1U << 26,
};
}  // namespace sense

constexpr std::array<std::pair<unsigned, std::string_view>, 24> kHeadingWords{{
    {0,
     " of the in per de du des d la le les l di del della delle dello il dealt drawn tirees distribuees "
     "distribuite final finale announced annonce annonces annunciato "},
    {sense::card, " card carta c "},
    {sense::cards, " cards cartes "},
    {sense::seen, " seen gone out played vue vues sortie sorties jouees vista viste uscita uscite "},
    {sense::left, " left remaining restant restante restantes restants reste rimanenti rimaste restanti "},
    {sense::rank, " rank rango hauteur value valeur valore "},
    {sense::suit, " suit enseigne seme "},
    {sense::colour, " colour color couleur colore "},
    {sense::inverse, " inverse inverso "},
    {sense::copies,
     " count copies qty quantity times freq frequency nombre nb quantite qte fois exemplaires "
     "quantita qta copie conteggio volte "},
    {sense::number, " # n no nr num number numero "},
    {sense::index, " id index idx indice order ordre ordine position pos posizione seq sequence unnamed "},
    {sense::coup, " coup coups colpo colpi hand deal main donne mano "},
    {sense::coup | sense::game, " round game partie tour giro partita "},
    {sense::digits | sense::first, " 1 first premier premiere prima primo "},
    {sense::digits | sense::second, " 2 second seconde deuxieme seconda secondo "},
    {sense::digits, " third fourth fifth sixth seventh eighth troisieme quatrieme terza quarta st nd rd th "},
    {sense::taille, " taille tailles taglia shoe sabot shuffle table tavolo session seance sessione "},
    {sense::row, " row side line rang rangee ligne cote fila riga lato "},
    {sense::total, " total totals tot totaux totale totali sum somme somma "},
    {sense::points, " point points pts pt score scores punto punti punteggio pips "},
    {sense::result,
     " result results res outcome winner winning wins win won resultat resultats issue gagnant "
     "gagnante vainqueur gagne risultato risultati esito vincitore vincente vince "},
    {sense::running, " running true cumulative cumul "},
    {sense::remark,
     " date day time hour timestamp datetime jour heure data giorno ora orario remark remarks note notes "
     "comment comments memo remarque remarques commentaire commentaires observation observations nota "
     "commento commenti osservazioni annotazioni dealer croupier tailleur mazziere casino player joueur "
     "giocatore name nom nome stake bet mise puntata profit gain guadagno balance bankroll solde saldo "
     "file "},
}};

unsigned sense_of_word(const std::string& word, bool letters_name_rows) {
  if (is_burn_word(word)) return sense::burn;
  if (word == "carte") return sense::card | sense::cards;  // one in French, several in Italian
  const auto row = word.size() > 1 || letters_name_rows ? parse_row_name(word) : std::nullopt;
  if (row) return row == Row::noir ? sense::noir : sense::rouge;
  for (const auto& [meaning, words] : kHeadingWords) {
    if (is_listed(words, word)) return meaning;
  }
  return is_digit(word[0]) ? sense::digits : sense::unknown;
}

struct Senses {
  unsigned bits = 0;

  [[nodiscard]] bool any(unsigned some) const { return (bits & some) != 0; }

  // One of `needed`, and nothing else but the `allowed`.
  [[nodiscard]] bool are(unsigned needed, unsigned allowed = 0) const {
    return any(needed) && !any(~(needed | allowed));
  }
};

Senses senses_of(const SheetCell& heading, bool letters_name_rows) {
  using namespace sense;
  Senses senses;
  for (const std::string& word : plain_words(heading.text))
    senses.bits |= sense_of_word(word, letters_name_rows);
  // Noir is the first row.
  if (senses.any(row) && senses.any(first | second) && !senses.any(noir | rouge))
    senses.bits = (senses.bits & ~digits) | (senses.any(first) ? noir : rouge);
  return senses;
}

ColumnRole role_of(Senses senses) {
  using namespace sense;
  constexpr unsigned kAnyCards = card | cards;
  constexpr unsigned kCounter = number | index;
  constexpr unsigned kEitherRow = noir | rouge;
  const bool both_rows = senses.any(noir) && senses.any(rouge);
  senses.bits &= ~(first | second | game);
  if (senses.any(remark))
    return senses.any(kAnyCards | kEitherRow | total | result) ? ColumnRole::unknown : ColumnRole::remark;
  if (senses.are(taille, kCounter | digits)) return ColumnRole::taille;
  if (senses.are(coup, kCounter | taille)) return ColumnRole::coup;
  if (senses.are(burn, kAnyCards | number | copies)) return ColumnRole::burn;
  if (senses.are(result, colour | inverse | row | coup | (both_rows ? kEitherRow : 0)))
    return ColumnRole::result;
  if (senses.are(total | points, kEitherRow | row | running | digits))
    return both_rows ? ColumnRole::result : ColumnRole::total;
  if (senses.are(kAnyCards | seen | left, digits | coup | row) ||
      senses.are(kAnyCards, kEitherRow | row | digits))
    return ColumnRole::cards;
  if (senses.are(kEitherRow, row | digits)) return both_rows ? ColumnRole::unknown : ColumnRole::cards;
  if (senses.are(kCounter, digits | card | row | coup) || senses.bits == (number | kAnyCards))
    return ColumnRole::index;
  if (senses.are(rank, kAnyCards)) return ColumnRole::rank;
  if (senses.are(suit, kAnyCards)) return ColumnRole::suit;
  if (senses.are(colour, inverse | kAnyCards)) return ColumnRole::colour;
  if (senses.are(copies, kAnyCards | number | seen | left)) return ColumnRole::copies;
  if (senses.are(row)) return ColumnRole::side;
  return senses.are(copies | number, kAnyCards | kEitherRow | running | seen | left) ? ColumnRole::remark
                                                                                     : ColumnRole::unknown;
}

// The fields of refait's own reports.
std::optional<LogColumn> exported_column(const SheetCell& heading) {
  constexpr std::u32string_view kCount = U"before.shoe.counts.";
  const std::u32string& path = heading.text;
  if (path == U"coups_dealt") return LogColumn{ColumnRole::tracker_output, heading};
  if (path == U"before.shoe.burn") return LogColumn{ColumnRole::shoe_burn, heading};
  if (path.starts_with(kCount) && path.size() == kCount.size() + 1 && is_digit(path.back()))
    return LogColumn{.role = ColumnRole::shoe_count,
                     .heading = heading,
                     .value = static_cast<int>(path.back() - U'0') + 1};
  if (path.starts_with(U"before.")) return LogColumn{ColumnRole::remark, heading};
  return std::nullopt;
}

}  // namespace

LogColumn parse_log_column(const SheetCell& heading, bool letters_name_rows) {
  if (auto column = exported_column(heading)) return std::move(*column);
  if (heading.text.empty()) return {ColumnRole::unnamed, heading};
  if (heading.text.size() > 2 * kLongestQuote) return {ColumnRole::unknown, heading};
  const Senses senses = senses_of(heading, letters_name_rows);
  LogColumn column{role_of(senses), heading};
  if (senses.any(sense::noir) != senses.any(sense::rouge))
    column.row = senses.any(sense::noir) ? Row::noir : Row::rouge;
  if (senses.any(sense::seen) != senses.any(sense::left))
    column.use = senses.any(sense::seen) ? CardUse::seen : CardUse::remaining;
  column.numbered = senses.any(sense::digits);
  column.single = column.numbered || (senses.any(sense::card) && !senses.any(sense::cards));
  column.first = senses.any(sense::first) && !column.row;
  column.may_be_taille = senses.any(sense::game);
  column.ambiguous = senses.are(sense::noir | sense::rouge, sense::row | sense::first | sense::second) ||
                     senses.are(sense::number) || senses.are(sense::points);
  return column;
}

}  // namespace refait
