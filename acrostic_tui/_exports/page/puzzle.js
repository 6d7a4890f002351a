// The puzzle as the page was given it. A square is known by its number, counted from 1.

// Latin letters that Unicode does not decompose, as `letters_of` spells them.
const SPELLED_OUT = new Map(
  "ÆAE ŒOE ẞSS ÞTH ØO ÐD ĐD ŁL ĦH ŦT ŊNG".split(" ").map((pair) => [pair[0], pair.slice(1)]),
);

// The capitals A to Z that a typed character stands for.
export function lettersOf(character) {
  if (!/\p{L}/u.test(character)) return "";
  const [...parts] = character.normalize("NFKD").toUpperCase();
  return parts.map((part) => SPELLED_OUT.get(part) ?? part.replace(/[^A-Z]/, "")).join("");
}

export class Puzzle {
  #secret;

  constructor({ id, width, squares, answers, secret }) {
    Object.assign(this, { id, width, answers });
    for (const [slot, answer] of answers.entries()) answer.slot = slot;
    let count = 0;
    // Each place in the grid has a number, or else is black or has a given character.
    this.places = [...squares].map((text) => (text === "_" ? { number: ++count } : { text }));
    this.numbers = Array.from({ length: count }, (_, index) => index + 1);
    this.byAnswer = answers.flatMap((answer) => answer.squares);
    this.answerOf = new Map(answers.flatMap((a) => a.squares.map((number) => [number, a])));
    this.words = [[]];
    for (const { number, text } of this.places) {
      if (number) this.words.at(-1).push(number);
      else if (text === " " && this.words.at(-1).length) this.words.push([]);
    }
    this.words = this.words.filter((word) => word.length);
    this.wordOf = new Map(this.words.flatMap((word) => word.map((number) => [number, word])));
    this.#secret = unveil(secret, Number.parseInt(id.slice(0, 8), 16));
  }

  letterAt(number) {
    return this.#secret.letters[number - 1];
  }

  // Like all text, a hint is a list of runs. It is empty if there is none.
  hintFor(answer) {
    return this.#secret.hints[answer.slot];
  }

  get hasHints() {
    return this.#secret.hints.some((hint) => hint.length);
  }

  get solution() {
    const { quote, credit, source } = this.#secret;
    return { quote, credit, source };
  }
}

// The inverse of `_veiled` in page.py.
function unveil(veiled, seed) {
  let state = seed;
  const characters = [...atob(veiled)].map((character) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return String.fromCharCode(character.charCodeAt(0) ^ (state >>> 24));
  });
  return JSON.parse(characters.join(""));
}
