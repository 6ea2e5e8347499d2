#include "io/sheets/vocabulary.hpp"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "io/notation/card_words.hpp"
#include "io/text/separated.hpp"
#include "io/text/unicode.hpp"

namespace refait {
namespace {

constexpr std::array<std::pair<std::uint64_t, std::string_view>, 33> kHeadingWords{{
    {0,
     "of the in per is de du des d la le les l di del della delle dello il only final finale announced "
     "annonce annonces annunciato grand sub sous general "
     "generale local utc"},
    {sense::card, "card carta c"},
    {sense::dealt, "dealt drawn used tirees distribuees distribuite"},
    {sense::cards, "cards cartes"},
    {sense::card | sense::cards, "carte"},  // one in French, several in Italian
    {sense::seen, "seen gone out played removed vue vues sortie sorties jouees vista viste uscita uscite"},
    {sense::left, "left remaining restant restante restantes restants reste rimanenti rimaste restanti"},
    {sense::rank, "rank rango hauteur value valeur valore"},
    {sense::suit, "suit enseigne seme"},
    {sense::colour, "colour color couleur colore"},
    {sense::inverse, "inverse inverso"},
    {sense::copies,
     "count counts copies qty quantity times freq frequency nombre nb quantite qte fois exemplaires quantita "
     "qta copie conteggio volte"},
    {sense::number, "# n no nr num number numero"},
    {sense::index, "id index idx indice order ordre ordine position pos posizione seq sequence unnamed"},
    {sense::coup, "coup coups colpo colpi hand deal main donne mano round game partie tour giro partita"},
    {sense::digits | sense::first, "1 first premier premiere prima primo"},
    {sense::digits | sense::second, "2 second seconde deuxieme seconda secondo"},
    {sense::digits,
     "third fourth fifth sixth seventh eighth troisieme quatrieme terza quarta st nd rd th eme"},
    {sense::taille, "taille taglia shoe sabot serie"},
    {sense::packs, "pack deck jeu jeux mazzo mazzi"},
    {sense::last, "end last fin dernier derniere fine ultimo ultima"},
    {sense::venue, "table tavolo session seance sessione casino"},
    {sense::fresh,
     "new next fresh reset change changed start nouveau nouvelle changement debut nuovo nuova cambio"},
    {sense::row, "row side line rang rangee ligne cote fila riga lato"},
    {sense::total, "total totals subtotal tot totaux totale totali sum sums somme somma"},
    {sense::mean, "mean average moyenne media"},
    {sense::points, "point points pts pt score scores punto punti punteggio pips"},
    {sense::running, "running true cumulative cumul"},
    {sense::result,
     "result res outcome winner winning win won resultat issue gagnant gagnante "
     "vainqueur gagne risultato risultati esito vincitore vincente vince"},
    {sense::label, "name label nom nome"},
    {sense::date, "date day night datetime jour soir data giorno sera"},
    {sense::hour, "time hour timestamp horodatage heure ora orario"},
    {sense::remark,
     "remark note comment memo remarque commentaire observation nota commento commenti osservazioni "
     "annotazioni dealer croupier tailleur mazziere player joueur giocatore stake bet mise puntata profit "
     "gain guadagno balance bankroll solde saldo"},
}};

constexpr std::array kShuffleStems{"shuffl", "reshuffl", "melang",   "remelang", "battu",
                                   "rebatt", "mescol",   "rimescol", "mischi",   "rimischi"};
constexpr std::array kBurnStems{"burn", "brul", "bruci", "discard", "scart"};

std::uint64_t sense_of_word(const std::string& word, bool letters_name_rows) {
  static const auto kMeanings = [] {
    absl::flat_hash_map<std::string, std::uint64_t> meanings;
    for (auto [meaning, words] : kHeadingWords) {
      while (!words.empty()) meanings.emplace(take_until(words, ' '), meaning);
    }
    return meanings;
  }();
  const auto row = word.size() > 1 || letters_name_rows ? parse_row_name(word) : std::nullopt;
  if (row) return row == Row::noir ? sense::noir : sense::rouge;
  auto found = kMeanings.find(word);
  if (found == kMeanings.end() && word.size() > 3 && word.ends_with('s'))
    found = kMeanings.find(word.substr(0, word.size() - 1));
  if (found != kMeanings.end()) return found->second;
  const auto starts = [&](const char* stem) { return word.starts_with(stem); };
  if (std::ranges::any_of(kShuffleStems, starts)) return sense::shuffle;
  if (std::ranges::any_of(kBurnStems, starts)) return sense::burn;
  return is_digit(word[0]) ? sense::digits : sense::unknown;
}

constexpr std::array<std::string_view, Card::kKing> kRankNames{" a ace aces as asso assi ",
                                                               " two twos deuce deuces deux due ",
                                                               " three threes trois tre ",
                                                               " four fours quatre quattro ",
                                                               " five fives cinq cinque ",
                                                               " six sixes sei ",
                                                               " seven sevens sept sette ",
                                                               " eight eights huit otto ",
                                                               " nine nines neuf nove ",
                                                               " t ten tens dix dieci ",
                                                               " j jack jacks v valet valets f fante fanti ",
                                                               " q queen queens d dame dames donna donne ",
                                                               " k king kings r roi rois re "};

constexpr std::string_view kCourtNames =
    " court courts face faces picture pictures paint paints royals figure figures figura tete tetes "
    "habillees honneurs ";
constexpr std::string_view kJoiningWords = " and et e to s card cards carte cartes value valued ";

int rank_of_word(std::string_view word) {
  const auto* const names =
      std::ranges::find_if(kRankNames, [&](std::string_view list) { return is_listed(list, word); });
  return names == kRankNames.end() ? 0 : static_cast<int>(names - kRankNames.begin()) + 1;
}

// One rank, the three court cards, or letters run together.
std::vector<int> ranks_of_word(const std::string& word) {
  if (word == "10") return {kValues};
  if (is_listed(kCourtNames, word)) return {Card::kJack, Card::kJack + 1, Card::kKing};
  if (word.size() < 3 || rank_of_word(word) > 0) return {rank_of_word(word)};
  std::vector<int> ranks;
  for (const char letter : word) ranks.push_back(rank_of_word({&letter, 1}));
  return ranks;
}

}  // namespace

Senses::Senses(std::u32string_view text, bool letters_name_rows) {
  using namespace sense;
  for (const std::string& word : plain_words(text)) bits |= sense_of_word(word, letters_name_rows);
  // Noir is the first row.
  if (any(row) && any(first | second) && !any(noir | rouge))
    bits = (bits & ~digits) | (any(first) ? noir : rouge);
}

bool labels_summary(std::u32string_view text) {
  return text.size() > 2 && text.size() <= kLongestQuote && !is_digit(text.back()) &&
         Senses(text).are(sense::total | sense::mean, sense::cards);
}

bool says_nothing(std::u32string_view text) {
  return text.find_first_not_of(U"-–—:'") == std::u32string_view::npos;
}

std::optional<bool> parse_tick(std::u32string_view text) {
  const std::string word = to_utf8(fold_token(text));
  if (is_listed(" x × ✓ ✔ √ ☑ * + y yes oui si sì true vrai vero 1 1.0 1,0 ", word)) return true;
  if (says_nothing(text) || is_listed(" ☐ n no non false faux falso 0 0.0 0,0 na n/a nan null ", word))
    return false;
  return std::nullopt;
}

bool could_be_card(std::u32string_view word) {
  constexpr char32_t kFirstIdeograph = 0x2E80;  // from there on, two characters may be a whole word
  if (word.empty() || word.size() > 4 || (word[0] >= kFirstIdeograph && word[0] <= 0xFEFF)) return false;
  return word.size() <= 2 || std::ranges::any_of(word, is_digit) ||
         (word.size() == 3 && !cards_or_nothing(word.substr(0, 2), Language::english).empty());
}

int rank_of_name(std::u32string_view text) { return rank_of_word(to_utf8(fold_token(text))); }

std::vector<int> ranks_worth_ten(std::u32string_view text) {
  if (text.size() > kLongestQuote) return {};
  if (text == U"10+" || text == U"T+") text = U"10-K";
  const std::vector<std::string> words = plain_words(text);
  std::vector<int> ranks;
  for (const std::string& word : words) {
    if (!is_listed(kJoiningWords, word)) std::ranges::copy(ranks_of_word(word), std::back_inserter(ranks));
  }
  std::ranges::sort(ranks);
  if (ranks.empty() || ranks[0] < kValues || std::ranges::adjacent_find(ranks) != ranks.end()) return {};
  const bool range =
      text.find_first_of(U"-–.…") != std::u32string_view::npos || std::ranges::count(words, "to") > 0;
  if (range && ranks.size() == 2) {
    ranks.resize(ranks[1] - ranks[0] + 1);
    std::iota(ranks.begin(), ranks.end(), ranks[0]);
  }
  return ranks;
}

}  // namespace refait
