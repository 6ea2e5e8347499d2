/** By the core's own words for each cause, in which {} stands for a value. The values keep their order. */
export const CAUSES = new Map([
  [
    "{} is not a whole number; write digits only",
    { fr: "{} n’est pas un nombre entier ; n’écrivez que des chiffres", it: "{} non è un numero intero; scrivi solo cifre" },
  ],
  [
    "{} is too small; give at least {}",
    { fr: "{} est trop petit ; indiquez au moins {}", it: "{} è troppo piccolo; indica almeno {}" },
  ],
  ["{} is past the limit of {}", { fr: "{} dépasse la limite de {}", it: "{} supera il limite di {}" }],
  [
    "{} is not a number of 0 or more; write it like 5, 0.01, 1/100 or 1%",
    {
      fr: "{} n’est pas un nombre positif ou nul ; écrivez par exemple 5, 0,01, 1/100 ou 1 %",
      it: "{} non è un numero maggiore o uguale a 0; scrivi per esempio 5, 0,01, 1/100 o 1%",
    },
  ],
  [
    "{} cannot be used with {}; give one of them",
    { fr: "« {} » exclut « {} » ; n’indiquez que l’un des deux", it: "«{}» esclude «{}»; indica solo uno dei due" },
  ],
  [
    "no bet on any tie is offered; give {} too",
    {
      fr: "aucun pari sur l’égalité n’est proposé ; indiquez aussi « {} »",
      it: "non è offerta alcuna puntata sul pareggio; indica anche «{}»",
    },
  ],
  [
    "the burn of {} is more than the {} cards left, so none can be dealt",
    {
      fr: "les {} cartes brûlées dépassent les {} qui restent, donc aucune ne peut être tirée",
      it: "le {} carte bruciate superano le {} rimaste, quindi non se ne può estrarre nessuna",
    },
  ],
]);
