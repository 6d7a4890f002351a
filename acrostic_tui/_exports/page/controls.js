// What each key, tap and button does.

import { byId } from "./board.js";
import { Cursor } from "./cursor.js";
import { Game } from "./game.js";
import { lettersOf } from "./puzzle.js";
import { Store } from "./store.js";
import { checkReport, clock, verdict, whyStopped } from "./wording.js";

export class Controls {
  #puzzle;
  #board;
  #tab;
  #place;
  #isPencil;
  #news = "";
  #wasSolved = false;
  #shown; // Once it is solved, only a move of the cursor scrolls the solution away.

  // All tabs share the game. Each has its own cursor and history, and a new one opens at the place
  // where the last was left.
  constructor(puzzle, board) {
    [this.#puzzle, this.#board] = [puzzle, board];
    const key = `acrostic-${puzzle.id}`;
    this.#tab = new Store("sessionStorage", `${key}-tab`);
    this.#place = new Store("localStorage", `${key}-place`);
    const tab = this.#tab.readNew();
    this.game = new Game(puzzle, new Store("localStorage", key), tab?.history);
    this.cursor = Cursor.restored(puzzle, tab?.cursor ?? this.#place.readNew());
    this.#isPencil = tab?.isPencil ?? false;
  }

  // Brings the page up to date.
  show({ takesFocus = true } = {}) {
    const { game, cursor } = this;
    const { isSolved, isFull } = game;
    this.#board.draw(game, cursor);
    const nearly = isFull && !isSolved ? "The grid is full, but not yet right." : "";
    const news = isSolved ? "" : this.#news || nearly;
    if (byId("news").textContent !== news) byId("news").textContent = news;
    byId("unkept").hidden = game.isKept;
    byId("pencil").setAttribute("aria-pressed", this.#isPencil);
    byId("undo").setAttribute("aria-disabled", !game.history.past.length);
    byId("hint").setAttribute("aria-disabled", !this.#puzzle.hintFor(cursor.answer).length);
    if (!game.isBlank) byId("welcome").hidden = true;
    document.body.classList.toggle("solved", isSolved);
    this.#showTime();
    if (takesFocus) this.#board.inputAt(cursor).focus({ preventScroll: true });
    if (isSolved !== this.#wasSolved) {
      this.#board.showSolution(isSolved ? verdict(game, this.#puzzle.numbers.length) : "");
    }
    if (isSolved && !this.#wasSolved) {
      byId("clue-pane").scrollTop = 0;
      if (takesFocus) byId("solution").focus({ preventScroll: true });
    } else if (!isSolved || cursor !== this.#shown) this.#board.follow(cursor);
    [this.#wasSolved, this.#shown] = [isSolved, cursor];
  }

  // Shows what another tab has written, without scrolling this one for a mere tick of its timer.
  catchUp() {
    if (!this.game.catchUp()) return;
    if (this.game.isSolved !== this.#wasSolved) this.show({ takesFocus: false });
    this.#board.draw(this.game, this.cursor);
    this.#showTime();
  }

  tick() {
    this.catchUp();
    if (!this.game.isSolved) this.game.tick();
    this.#showTime();
  }

  // Text from a key, a paste or dictation. All but its letters is passed over.
  type(text) {
    this.#respond(() => {
      for (const character of text) {
        if (/\s/.test(character)) this.cursor = this.cursor.spaced();
        for (const letter of lettersOf(character)) {
          const { square, cursor } = this.cursor.typed(letter, this.game);
          if (square) this.game.write(square, letter, this.#isPencil, this.cursor);
          this.cursor = cursor;
        }
      }
      return this.cursor.isStopped ? whyStopped(this.cursor) : "";
    });
  }

  // Returns whether the key was one of ours.
  press(key, isShifted = false) {
    // An answer may have spaces and periods, so they are commands only before typing begins.
    const commands = this.cursor.isTyping ? {} : { " ": "switch", ".": "pencil" };
    const verb = { Backspace: "back", Delete: "erase", Switch: "switch", ...commands }[key];
    const moved = this.#moved(key, isShifted ? -1 : 1);
    if (verb) this.act(verb);
    else if (moved) this.#moveTo(moved);
    else if ([...key].length === 1) this.type(key);
    else return false;
    return true;
  }

  choose({ view, number }) {
    this.#moveTo(this.cursor.at(Number(number), view));
  }

  act(verb, scope) {
    const { game, cursor } = this;
    // Each may return news for the solver.
    const actions = {
      back: () => {
        this.cursor = cursor.backed(game);
        game.write(this.cursor.number, "", false, cursor);
      },
      erase: () => game.write(cursor.number, "", false, cursor),
      switch: () => {
        this.cursor = cursor.switched();
      },
      pencil: () => {
        this.#isPencil = !this.#isPencil;
      },
      undo: () => this.#returnTo(game.undo(cursor)),
      redo: () => this.#returnTo(game.redo(cursor)),
      restart: () => {
        game.restart(cursor);
        this.cursor = Cursor.restored(this.#puzzle, null);
      },
      check: () => this.#check(scope),
      reveal: () => this.#reveal(scope),
      hint: () => this.#hint(),
      timer: () => game.toggleTimer(),
    };
    this.#respond(actions[verb]);
  }

  #respond(action) {
    this.game.catchUp();
    this.#news = action() ?? "";
    const { cursor } = this;
    this.#tab.write({ cursor, isPencil: this.#isPencil, history: this.game.history });
    this.#place.write(cursor.at(cursor.number));
    this.show();
  }

  // Where a key moves the cursor. Tab at either end is the browser's, so that nobody is trapped.
  #moved(key, direction) {
    const { cursor } = this;
    const moves = {
      ArrowLeft: () => cursor.along(-1),
      ArrowRight: () => cursor.along(1),
      ArrowUp: () => cursor.climbed(-1, this.#board.columns),
      ArrowDown: () => cursor.climbed(1, this.#board.columns),
      Home: () => cursor.atHome(),
      End: () => cursor.atEnd(),
      PageUp: () => (cursor.view === "grid" ? cursor : cursor.switched()),
      PageDown: () => (cursor.view === "clues" ? cursor : cursor.switched()),
      Tab: () => cursor.skipped(direction, { wraps: false }),
      Enter: () => cursor.skipped(direction, { wraps: true }),
      Previous: () => cursor.skipped(-1, { wraps: true }),
    };
    return moves[key]?.();
  }

  #moveTo(cursor) {
    this.#respond(() => {
      this.cursor = cursor;
    });
  }

  #returnTo(saved) {
    if (saved) this.cursor = Cursor.restored(this.#puzzle, saved);
  }

  // The squares that a menu's item is about, and what to call them.
  #squaresIn(scope, number) {
    const { answer, word } = this.cursor;
    return {
      letter: [[number], `square ${number}`],
      word: [word, "this word of the grid"],
      answer: [answer.squares, `answer ${answer.label}`],
      all: [this.#puzzle.numbers, "the puzzle"],
    }[scope];
  }

  // While typing, the letter to check is the one just typed.
  #check(scope) {
    const [numbers, name] = this.#squaresIn(scope, this.cursor.last || this.cursor.number);
    this.game.check(numbers, this.cursor);
    return checkReport(this.game, numbers, name);
  }

  #reveal(scope) {
    const [numbers] = this.#squaresIn(scope, this.cursor.number);
    if (numbers.every((number) => this.game.isRight(number))) return "That is right already.";
    this.game.reveal(numbers, this.cursor);
    return "";
  }

  #hint() {
    const { answer } = this.cursor;
    if (!this.#puzzle.hintFor(answer).length) return `Answer ${answer.label} has no easier clue.`;
    this.game.askHint(answer.slot);
    return "";
  }

  #showTime() {
    const { showsTimer, seconds } = this.game;
    byId("timer").textContent = showsTimer ? clock(seconds) : "Timer";
  }
}
