// The core's errors and warnings, in each language of the page and in the words of its forms.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { BAD_REQUESTS, imported, odds, rules, typed } from "./support/bad-requests.mjs";
import { alertText, exploreLink, follow, goTo, press } from "./support/page.mjs";
import { isMessage, literals } from "./support/patterns.mjs";
import { replies } from "./support/replies.mjs";
import { visit } from "./support/visit.mjs";

const web = new URL("../../io/web/", import.meta.url);
const { runnerImport } = await import(createRequire(web).resolve("vite"));
const load = async (name) => (await runnerImport(fileURLToPath(new URL(`src/text/${name}.ts`, web)))).module;
const { CAUSES } = await load("causes/index");
const { messageText } = await load("message");
const WORDS = { ...(await load("en")), ...(await load("fr")), ...(await load("it")) };

const textOf = (message, language) => messageText(message, language, WORDS[language]).text.replaceAll("\u00A0", " ");
const messagesOf = (reply) => (reply.refusal ? [reply.refusal] : reply.warnings);

// These are linked into the page's core, but are no messages, or need a request that the page does not make.
const FILES_OUT_OF_REACH = [
  /^state\/(message|combinatorics)\.cpp/,
  /^solver\/.*(absorbing_chain|coup_odds|coup_tests|question|run_down|target_rule|vector_path)\.cpp/,
  /^solver\/drawing\//,
  /^io\/text\/(encoding|given|json_fields)\.cpp/,
  /^io\/requests\/(context|request|solve_fields)\.cpp/,
  /^io\/sheets\/inspector\.cpp/,
  /^io\/notation\/printed_figures\.cpp/,
];
const OUT_OF_REACH = [
  /^ten-valued card$|^the (noir|rouge) row is lower|: (stakes are returned|half of each stake is lost)$/,
  /^# refait log|^ \(colours in part|^ --packs|^from counts|^burn N$|^targets order$|^packs start burn$/,
  /^for the law of the totals|^a grid has|^the grid up to|^the plot shows|is not a size/,
  /^an audit can|^a table's list|^table build$|^the pipe paused|^the log (leaves no card|ends inside)|^the log$/,
  /^the file's name is empty|^the core has no such answer|^\{\} is required$/,
  /^(a list|a rules file|a side bet's gain|a tie's payout|the premium|the main bet|a stake)$/,
  /^in CSV a par sheet/,
];

test("every pattern that the page's core can give is in the catalogue", () => {
  const core = readFileSync(new URL("generated/core.wasm", web));
  const linked = literals.filter((literal) => isMessage(literal) && core.includes(literal.text));
  assert.ok(linked.length > 300);
  const among = (list, text) => list.some((one) => one.test(text));
  const missing = linked.filter(
    ({ file, text }) => !CAUSES.has(text) && !among(FILES_OUT_OF_REACH, file) && !among(OUT_OF_REACH, text),
  );
  assert.deepEqual(
    missing.map(({ file, text }) => `${file}: ${text}`),
    [],
  );
});

test("no entry of the catalogue is stale", () => {
  const texts = new Set(literals.map(({ text }) => text));
  assert.deepEqual(
    [...CAUSES.keys()].filter((pattern) => !texts.has(pattern)),
    [],
  );
});

test("each translation places every part once, or says that it leaves it out", () => {
  for (const [pattern, { en = pattern, fr, it }] of CAUSES) {
    const parts = pattern.split("{}").slice(1);
    for (const [language, text] of Object.entries({ en, fr, it })) {
      let next = 0;
      const placed = [...text.matchAll(/\{-?(\d*)\}/g)].map(([, number]) => Number(number) || ++next);
      assert.deepEqual(
        placed.sort(),
        parts.map((_, i) => i + 1),
        text,
      );
      for (const [mark, field] of text.matchAll(/\{@(.*?)\}/g)) {
        assert.notEqual(textOf({ phrase: "", field, place: {} }, language), "", `${mark} has no label`);
      }
      const phrase = { pattern, parts: parts.map(() => "2") };
      assert.doesNotMatch(textOf({ phrase, field: null, place: {} }, language), /[{}|]/, text);
    }
  }
});

test("a pattern that the catalogue lacks is marked as English, and braces in a value stay text", () => {
  const told = (pattern) => messageText({ phrase: { pattern, parts: ["{1} $&"] }, place: {} }, "it", WORDS.it);
  assert.deepEqual(told("{} is new"), { text: "{1} $& is new", language: "en" });
  assert.deepEqual(told("{} holds no cards"), { text: "{1} $& non contiene carte", language: "it" });
});

const ENGLISH =
  /(?<![\p{L}’])(the|is|of|and|not|to|with|has|it|this|cards?|rows?|line|column|write|give|red|black|tie)(?![\p{L}’])/iu;
const INTERNAL = /--\w|any-tie|named-tie|premium-returned|max-(memory|seconds)|up-to|'history'/;
const BARE_FIELD = /[«“] ?(coups|refaits|seen|remaining|start|lang|packs|counts|targets|order) ?[»”]/;

test("bad requests of every sort are answered with no English left, and no internal name", async (t) => {
  const answers = await replies(await visit(t), BAD_REQUESTS);
  const causes = new Set();
  for (const [i, answer] of answers.entries()) {
    assert.notDeepEqual(messagesOf(answer), [], JSON.stringify(BAD_REQUESTS[i]));
    for (const given of messagesOf(answer)) {
      causes.add(given.cause);
      // A file's name and its keys are the person's own words.
      const message = JSON.parse(JSON.stringify(given), (key, value) => (/^(source|key)$/.test(key) ? null : value));
      for (const language of ["en", "fr", "it"]) {
        const text = textOf(message, language);
        assert.equal(messageText(message, language, WORDS[language]).language, language, given.message);
        assert.doesNotMatch(text, INTERNAL);
        assert.doesNotMatch(text, BARE_FIELD);
        if (language !== "en") assert.doesNotMatch(text.replace(/«.*?»/g, ""), ENGLISH);
      }
    }
  }
  assert.ok(causes.size > 100, `only ${causes.size} causes`);
});

test("words agree in number and gender, and advice is in the page's terms", async (t) => {
  const cases = [
    [typed("Qr*3"), "fr", /les dames rouges sont trop nombreuses : le sabot en avait seulement 2 au départ/],
    [typed("Qb*3"), "it", /troppe donne nere: /],
    [typed("Kb*3"), "it", /troppi re neri: .*; vedi Kb \(colpo 1, Noir\), Kb \(colpo 1, Noir\)$/],
    [odds({ remaining: "K", noir: "Ah" }), "fr", /^Cartes de Noir : « Ah » : les as de cœur sont absents du sabot$/],
    [odds({ counts: "1" }), "fr", /un seul effectif alors qu’il en faut dix/],
    [odds({ counts: "1,2,3" }), "it", /3 conteggi invece di dieci/],
    [odds({ seen: "RP" }), "en", /^Cards gone: 'RP': not a card: .*choose French or Italian under “Notation/],
    [rules({ "any-tie-from": "32" }), "en", /^Lowest tie it pays on: .*give “Any tie pays \(to 1\)” too$/],
    [
      typed("fix @9 2r", "Kh\n"),
      "en",
      /(^|: )this taille has no such entry, and a repair cannot reach past a shuffle$/,
    ],
    [imported("Kh\n7d Kx"), "it", /^a\.csv, riga 2, colonna 4: «Kx»: carta non riconosciuta/],
  ];
  const answers = await replies(
    await visit(t),
    cases.map(([request]) => request),
  );
  for (const [i, [, language, expected]] of cases.entries())
    assert.match(textOf(answers[i].refusal, language), expected);
});

test("the headings that the translations advise are understood", async (t) => {
  const [noir, rouge] = ["Kh 9s 7d 8c", "Qh Js 5d 7c"];
  const rows = {
    "cards,result": `${noir} ${rouge},rouge`,
    "coup,noir,rouge,result": `1,${noir},${rouge},rouge`,
    "cards,coup": `${noir} ${rouge},1`,
    "coup,cards": `1,${noir} ${rouge}`,
    "cards,point": `${noir},4`,
    "coup,cards,result": `1,${noir} ${rouge},rouge`,
    "noir,rouge,noir point,rouge point": `${noir},${rouge},4,2`,
  };
  const sheets = Object.entries(rows).flatMap(([header, row]) =>
    ["fr", "it"].map((language) => `${CAUSES.get(header)[language]}\n${row}`),
  );
  sheets.push(`mélange,brûlées,cartes noir,cartes rouge,position,notes\n,1,${noir},${rouge},1,z`);
  sheets.push(`mescolata,bruciate,carte noir,carte rouge,posizione,note\n,1,${noir},${rouge},1,z`);
  const answers = await replies(await visit(t), sheets.map(imported));
  for (const [i, answer] of answers.entries()) assert.deepEqual(messagesOf(answer), [], sheets[i]);
});

for (const [language, packs, pays] of [
  ["en", "'0' is too small; give at least 1", "'8 contre 1' is not a number"],
  ["fr", "« 0 » est trop petit ; indiquez au moins 1", "« 8 contre 1 » n’est pas un nombre"],
  ["it", "«0» è troppo piccolo; indica almeno 1", "«8 contre 1» non è un numero"],
]) {
  test(`the forms refuse in ${language}, under their own labels`, async (t) => {
    const page = await visit(t, "", { locale: language });
    const words = WORDS[language];
    const assertAlert = async (label, said) => {
      const [shown, expected] = [await alertText(page), label + words.places.colon + said];
      assert.ok(shown.replace(/\s/g, " ").includes(expected.replace(/\s/g, " ")), shown);
    };
    await follow(page, exploreLink({ packs: "0" }));
    await assertAlert(words.fields.packs, packs);
    await goTo(page, "settings");
    await page.getByLabel(words.fields["any-tie-pays"], { exact: true }).fill("8 contre 1");
    await press(page, words.rules.save);
    await assertAlert(words.fields["any-tie-pays"], pays);
  });
}
