// What the solver has written, with its history, kept in the browser where that is allowed.

const MARKS = ["", "pencil", "wrong", "revealed"];
const BLANK = { letter: "", mark: "" };

export class Game {
  seconds = 0;
  showsTimer = true;
  #puzzle;
  #entries;
  #past = [];
  #future = [];

  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#entries = puzzle.numbers.map(() => BLANK);
    this.load();
  }

  at(number) {
    return this.#entries[number - 1];
  }

  get isFull() {
    return this.#entries.every((entry) => entry.letter);
  }

  get isSolved() {
    return this.#puzzle.numbers.every((number) => this.#isRight(number));
  }

  get revealedCount() {
    return this.#entries.filter((entry) => entry.mark === "revealed").length;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  // `cursor` is where undoing the change puts the cursor.
  write(number, letter, isPencil, cursor) {
    if (this.at(number).mark === "revealed" || this.isSolved) return;
    this.#change([[number, { letter, mark: letter && isPencil ? "pencil" : "" }]], cursor);
  }

  // Marks the wrong letters among these, and returns how many there are.
  check(numbers, cursor) {
    const wrong = numbers.filter((number) => this.at(number).letter && !this.#isRight(number));
    const marked = wrong.map((number) => [number, { ...this.at(number), mark: "wrong" }]);
    this.#change(marked, cursor);
    return wrong.length;
  }

  reveal(numbers, cursor) {
    const shown = numbers
      .filter((number) => !this.#isRight(number))
      .map((number) => [number, { letter: this.#puzzle.letterAt(number), mark: "revealed" }]);
    this.#change(shown, cursor);
    return shown.length;
  }

  restart(cursor) {
    this.seconds = 0;
    const blanks = this.#puzzle.numbers.map((number) => [number, BLANK]);
    this.#change(blanks, cursor);
  }

  // Both return the cursor of the step taken, if there was one.
  undo() {
    return this.#travel(this.#past, this.#future);
  }

  redo() {
    return this.#travel(this.#future, this.#past);
  }

  save() {
    const letters = this.#entries.map((entry) => entry.letter || " ").join("");
    const marks = this.#entries.map((entry) => MARKS.indexOf(entry.mark)).join("");
    const { seconds, showsTimer } = this;
    try {
      localStorage.setItem(this.key, JSON.stringify({ letters, marks, seconds, showsTimer }));
    } catch {
      // Storage is blocked or full, and the puzzle does without.
    }
  }

  load() {
    try {
      const { letters, marks, seconds, showsTimer } = JSON.parse(localStorage.getItem(this.key));
      if (letters.length !== this.#entries.length || !/^[A-Z ]*$/.test(letters)) return;
      this.#entries = [...letters].map((letter, index) => ({
        letter: letter.trim(),
        mark: MARKS[marks[index]] ?? "",
      }));
      this.seconds = Number(seconds) || 0;
      this.showsTimer = showsTimer !== false;
    } catch {
      // There is nothing saved, or nothing that can be read.
    }
  }

  get key() {
    return `acrostic-${this.#puzzle.id}`;
  }

  #isRight(number) {
    return this.at(number).letter === this.#puzzle.letterAt(number);
  }

  #change(changes, cursor) {
    const differs = ([number, { letter, mark }]) =>
      letter !== this.at(number).letter || mark !== this.at(number).mark;
    if (changes.some(differs)) {
      this.#past.push({ changes: this.#apply(changes), cursor });
      this.#future = [];
    }
  }

  #travel(from, to) {
    const step = from.pop();
    if (step) to.push({ changes: this.#apply(step.changes), cursor: step.cursor });
    return step?.cursor;
  }

  // Returns the changes that would put things back.
  #apply(changes) {
    const inverse = changes.map(([number]) => [number, this.at(number)]);
    for (const [number, entry] of changes) this.#entries[number - 1] = entry;
    this.save();
    return inverse;
  }
}
