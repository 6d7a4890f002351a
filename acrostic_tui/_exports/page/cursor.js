// The rules of the cursor. It is a value: every move returns another, and nothing here has a DOM.
//
// A *group* is an answer, or in the grid a word. A *run* is what has been typed since the solver
// last moved the cursor. The cursor always stands where the next letter goes, so a run flows from
// one group into the next. Two rules make that safe:
//
// - The group just finished stays the current one until the next letter, so that Enter, Backspace
//   and Check mean what they would if the cursor had stayed in it.
// - Beyond the group that it began in, a run replaces no letter. It stops instead.

export class Cursor {
  #puzzle;

  // `start` is the square where the run began and `last` is where it last wrote, or else 0.
  constructor(puzzle, { view, number, start = 0, last = 0, isStopped = false }) {
    this.#puzzle = puzzle;
    Object.assign(this, { view, number, start, last, isStopped });
  }

  // The cursor as it was saved, if this puzzle has such a place, or else at the first clue.
  static restored(puzzle, saved) {
    const isPlace = ["grid", "clues"].includes(saved?.view) && puzzle.answerOf.has(saved.number);
    return new Cursor(puzzle, isPlace ? saved : { view: "clues", number: puzzle.byAnswer[0] });
  }

  get isTyping() {
    return this.start > 0;
  }

  // A group has just been finished, and the cursor waits at the start of the next.
  get isWaiting() {
    return this.last > 0 && this.#groupOf(this.last) !== this.#groupOf(this.number);
  }

  get isAtEnd() {
    return this.last === this.number;
  }

  // The current answer and word, which are lit, and which Check and Reveal act on.
  get answer() {
    return this.#puzzle.answerOf.get(this.view === "clues" ? this.#anchor : this.number);
  }

  get word() {
    return this.#puzzle.wordOf.get(this.view === "grid" ? this.#anchor : this.number);
  }

  // Typing

  // The square that takes `letter`, or 0 if none does, and the cursor afterwards.
  typed(letter, game) {
    const { number } = this;
    const start = this.start || number;
    const held = game.at(number).letter;
    const wouldSpill = held && held !== letter && this.#groupOf(start) !== this.#groupOf(number);
    if (this.isStopped || this.isAtEnd || wouldSpill) {
      return { square: 0, cursor: this.#with({ isStopped: true }) };
    }
    const next = this.#beside(number, 1) ?? number;
    return { square: number, cursor: this.#with({ number: next, start, last: number }) };
  }

  // A space is passed over. After a word of the grid, it shows that the next word is meant.
  spaced() {
    const isMeant = this.view === "grid" && this.isWaiting;
    return isMeant ? this.#with({ start: this.number, isStopped: false }) : this;
  }

  // The cursor on the square that Backspace erases: the last one typed, or this, or the one before.
  backed(game) {
    const { number, start, last } = this;
    if (last) {
      const isFirst = this.#order.indexOf(last) <= this.#order.indexOf(start);
      const run = isFirst ? { start: last, last: 0 } : { last: this.#beside(last, -1) };
      return this.#with({ number: last, isStopped: false, ...run });
    }
    const { letter, mark } = game.at(number);
    // A key that is held down must not eat the answer before.
    const isAtEdge = this.view === "clues" && number === this.#groupOf(number)[0];
    const stays = isAtEdge || (letter && mark !== "revealed");
    const square = stays ? number : (this.#beside(number, -1) ?? number);
    return this.#with({ number: square, start: square, isStopped: false });
  }

  // Moving, which ends the run

  at(number, view = this.view) {
    return new Cursor(this.#puzzle, { view, number });
  }

  switched() {
    return this.at(this.number, this.view === "grid" ? "clues" : "grid");
  }

  along(by) {
    return this.at(this.#beside(this.number, by) ?? this.number);
  }

  atHome() {
    return this.at(this.#groupOf(this.#anchor)[0]);
  }

  atEnd() {
    return this.at(this.#groupOf(this.#anchor).at(-1));
  }

  // At the first square of the next or previous group, even if that is filled, so that a solver
  // can always type a whole answer. Past either end there is none, unless it `wraps`.
  skipped(by, { wraps }) {
    const groups = this.#groups;
    const index = groups.indexOf(this.#groupOf(by > 0 ? this.#anchor : this.number)) + by;
    const group = wraps ? groups.at(index % groups.length) : groups[index];
    return group && this.at(group[0]);
  }

  // Up or down, in a grid that is drawn `columns` wide.
  climbed(by, columns) {
    if (this.view === "clues") {
      const place = this.#groupOf(this.number).indexOf(this.number);
      const group = this.skipped(by, { wraps: false })?.answer.squares;
      return this.at(group ? (group[place] ?? group.at(-1)) : this.number);
    }
    const { places } = this.#puzzle;
    let index = places.findIndex((place) => place.number === this.number);
    do index += by * columns;
    while (places[index] && !places[index].number);
    return this.at(places[index]?.number ?? this.number);
  }

  // A square of the current group.
  get #anchor() {
    return this.isWaiting ? this.last : this.number;
  }

  get #groups() {
    const { words, answers } = this.#puzzle;
    return this.view === "grid" ? words : answers.map((answer) => answer.squares);
  }

  get #order() {
    return this.view === "grid" ? this.#puzzle.numbers : this.#puzzle.byAnswer;
  }

  #groupOf(number) {
    const { wordOf, answerOf } = this.#puzzle;
    return this.view === "grid" ? wordOf.get(number) : answerOf.get(number).squares;
  }

  #beside(number, by) {
    return this.#order[this.#order.indexOf(number) + by];
  }

  #with(changes) {
    return new Cursor(this.#puzzle, { ...this, ...changes });
  }
}
