// What the solver has written, with its history.
//
// Solvers have progress saved in this form: add to it, but do not change what is there.

const MARKS = ["", "pencil", "wrong", "revealed"];
const BLANK = { letter: "", mark: "" };
const MOST_STEPS = 500;

function isSame(one, other) {
  return one.letter === other.letter && one.mark === other.mark;
}

export class Game {
  seconds = 0;
  showsTimer = true;
  hinted = []; // the slots of the answers whose hints were asked for
  #puzzle;
  #store;
  #entries;
  #past;
  #future;

  constructor(puzzle, store, history) {
    [this.#puzzle, this.#store] = [puzzle, store];
    [this.#past, this.#future] = [history?.past ?? [], history?.future ?? []];
    this.#entries = puzzle.numbers.map(() => BLANK);
    this.#update(() => {}); // This loads the game, and learns whether it can be saved.
  }

  at(number) {
    return this.#entries[number - 1];
  }

  isRight(number) {
    return this.at(number).letter === this.#puzzle.letterAt(number);
  }

  get isBlank() {
    return this.#entries.every((entry) => !entry.letter);
  }

  get isFull() {
    return this.#entries.every((entry) => entry.letter);
  }

  get isSolved() {
    return this.#puzzle.numbers.every((number) => this.isRight(number));
  }

  get isKept() {
    return this.#store.isWorking;
  }

  get revealedCount() {
    return this.#entries.filter((entry) => entry.mark === "revealed").length;
  }

  get history() {
    return { past: this.#past, future: this.#future };
  }

  // In each change, `cursor` is where undoing it puts the cursor.

  write(number, letter, isPencil, cursor) {
    this.#change(cursor, [number], (entry) => {
      const isStillWrong = entry.mark === "wrong" && entry.letter === letter;
      if (entry.mark === "revealed" || isStillWrong || this.isSolved) return entry;
      return { letter, mark: letter && isPencil ? "pencil" : "" };
    });
  }

  check(numbers, cursor) {
    this.#change(cursor, numbers, (entry, number) =>
      entry.letter && !this.isRight(number) ? { ...entry, mark: "wrong" } : entry,
    );
  }

  reveal(numbers, cursor) {
    this.#change(cursor, numbers, (entry, number) =>
      this.isRight(number) ? entry : { letter: this.#puzzle.letterAt(number), mark: "revealed" },
    );
  }

  restart(cursor) {
    this.#update(() => {
      const changes = this.#changes(this.#puzzle.numbers, () => BLANK);
      this.#take({ changes, cursor, seconds: -this.seconds, hinted: [] });
    });
  }

  // Both return the cursor of the step taken, if there was one.

  undo(cursor) {
    return this.#travel(this.#past, this.#future, cursor);
  }

  redo(cursor) {
    return this.#travel(this.#future, this.#past, cursor);
  }

  askHint(slot) {
    this.#update(() => {
      this.hinted = [...new Set([...this.hinted, slot])];
    });
  }

  tick() {
    this.#update(() => {
      this.seconds += 1;
    });
  }

  toggleTimer() {
    this.#update(() => {
      this.showsTimer = !this.showsTimer;
    });
  }

  // Takes in what another tab has saved, and returns whether there was anything.
  catchUp() {
    const { letters, marks, seconds, showsTimer, hinted } = this.#store.readNew() ?? {};
    const isWhole = typeof letters === "string" && letters.length === this.#entries.length;
    if (!isWhole || !/^[A-Z ]*$/.test(letters)) return false;
    this.#entries = [...letters].map((letter, index) => ({
      letter: letter.trim(),
      mark: MARKS[marks?.[index]] ?? "",
    }));
    this.seconds = Number(seconds) || 0;
    this.showsTimer = showsTimer !== false;
    this.hinted = Array.isArray(hinted) ? hinted : [];
    return true;
  }

  // Every change starts from what is saved, since a tab that slept has missed the others' news.
  #update(change) {
    this.catchUp();
    change();
    const letters = this.#entries.map((entry) => entry.letter || " ").join("");
    const marks = this.#entries.map((entry) => MARKS.indexOf(entry.mark)).join("");
    const { seconds, showsTimer, hinted } = this;
    this.#store.write({ letters, marks, seconds, showsTimer, hinted });
  }

  #change(cursor, numbers, changed) {
    this.#update(() => {
      const changes = this.#changes(numbers, changed);
      if (changes.length) this.#take({ changes, cursor });
    });
  }

  #changes(numbers, changed) {
    return numbers
      .map((number) => ({ number, from: this.at(number), to: changed(this.at(number), number) }))
      .filter(({ from, to }) => !isSame(from, to));
  }

  #take(step) {
    this.#past = [...this.#past, this.#apply(step)].slice(-MOST_STEPS);
    this.#future = [];
  }

  #travel(from, to, cursor) {
    const step = from.pop();
    if (step) this.#update(() => to.push({ ...this.#apply(step), cursor }));
    return step?.cursor;
  }

  // Returns the step that would put things back. What another tab has since written stays.
  #apply({ changes, cursor, seconds = 0, hinted }) {
    const made = changes.filter(({ number, from }) => isSame(this.at(number), from));
    for (const { number, to } of made) this.#entries[number - 1] = to;
    const back = made.map(({ number, from, to }) => ({ number, from: to, to: from }));
    const inverse = { changes: back, cursor, seconds: -seconds, hinted: hinted && this.hinted };
    this.seconds = Math.max(0, this.seconds + seconds);
    this.hinted = hinted ?? this.hinted;
    return inverse;
  }
}
