// What each key, tap and button does.

import { byId } from "./board.js";

export function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export class Controls {
  #puzzle;
  #game;
  #board;
  #isPencil = false;
  #wasSolved = false;

  constructor(puzzle, game, board) {
    [this.#puzzle, this.#game, this.#board] = [puzzle, game, board];
    this.cursor = { view: "clues", number: puzzle.byAnswer[0] };
  }

  // Brings the page up to date after anything has happened.
  show({ news = "", takesFocus = true } = {}) {
    const [game, board] = [this.#game, this.#board];
    const isSolved = game.isSolved;
    const isNearly = game.isFull && !isSolved;
    board.draw(game, this.cursor);
    byId("news").textContent = news || (isNearly ? "The grid is full, but not yet right." : "");
    byId("pencil").setAttribute("aria-pressed", this.#isPencil);
    byId("undo").setAttribute("aria-disabled", !game.canUndo);
    document.body.classList.toggle("solved", isSolved);
    this.showTime();
    if (takesFocus) board.inputAt(this.cursor).focus({ preventScroll: true });
    if (isSolved !== this.#wasSolved) board.showSolution(isSolved ? this.#verdict() : "");
    if (isSolved && !this.#wasSolved) {
      byId("clue-pane").scrollTop = 0;
      if (takesFocus) byId("solution").focus({ preventScroll: true });
    } else board.follow(this.cursor);
    this.#wasSolved = isSolved;
  }

  showTime() {
    const { showsTimer, seconds } = this.#game;
    byId("timer").textContent = showsTimer ? clock(seconds) : "Timer";
  }

  // Returns whether the key was one of ours.
  press(key, isShifted = false) {
    const moves = {
      ArrowLeft: () => this.#step(-1),
      ArrowRight: () => this.#step(1),
      ArrowUp: () => this.#climb(-1),
      ArrowDown: () => this.#climb(1),
      Home: () => this.#goTo(this.#group[0]),
      End: () => this.#goTo(this.#group.at(-1)),
      Tab: () => this.#skip(isShifted ? -1 : 1, false),
      Enter: () => this.#skip(isShifted ? -1 : 1, true),
      Previous: () => this.#skip(-1, true),
      " ": () => this.#goTo(this.cursor.number, this.cursor.view === "grid" ? "clues" : "grid"),
      ".": () => this.#togglePencil(),
      Backspace: () => this.#rubOut(),
      Delete: () => this.#write(""),
    };
    const letter = key.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
    if (/^[A-Z]$/.test(letter)) {
      this.#write(letter);
      this.#step(1);
    } else if (!Object.hasOwn(moves, key) || moves[key]() === false) return false;
    this.show();
    return true;
  }

  // A place on the page: a cell, or else a clue.
  choose({ view, number, answer }) {
    this.#goTo(Number(number) || this.#firstBlank(this.#puzzle.answers[answer].squares), view);
    this.show();
  }

  act(verb, object) {
    const [game, { cursor }] = [this.#game, this];
    const numbers = {
      letter: [cursor.number],
      answer: this.#puzzle.answerOf.get(cursor.number).squares,
      all: this.#puzzle.numbers,
    }[object];
    let news = "";
    if (verb === "check") {
      const wrong = game.check(numbers, cursor);
      const isBlank = numbers.every((number) => !game.at(number).letter);
      news = wrong ? `${counted(wrong, "letter")} wrong.` : "Nothing is wrong.";
      news = isBlank ? "There is nothing there to check." : news;
    } else if (verb === "reveal") {
      const count = game.reveal(numbers, cursor);
      news = count || game.isSolved ? "" : "That is right already.";
    } else if (verb === "undo" || verb === "redo") this.cursor = game[verb]() ?? cursor;
    else if (verb === "pencil") this.#togglePencil();
    else if (verb === "print") window.print();
    else if (verb === "timer") {
      game.showsTimer = !game.showsTimer;
      game.save();
    } else if (verb === "restart") {
      game.restart(cursor);
      this.#goTo(this.#puzzle.byAnswer[0], "clues");
    }
    this.show({ news });
  }

  #verdict() {
    const { revealedCount, seconds, showsTimer } = this.#game;
    if (revealedCount === this.#puzzle.numbers.length) return "The solution";
    const help = revealedCount ? `, with ${counted(revealedCount, "letter")} revealed` : "";
    return `Solved${showsTimer ? ` in ${clock(seconds)}` : ""}${help}`;
  }

  // The answers, or in the grid its words.
  get #groups() {
    const { words, answers } = this.#puzzle;
    return this.cursor.view === "grid" ? words : answers.map((answer) => answer.squares);
  }

  get #group() {
    return this.#groups.find((group) => group.includes(this.cursor.number));
  }

  #goTo(number, view = this.cursor.view) {
    this.cursor = { view, number };
  }

  #firstBlank(group) {
    return group.find((number) => !this.#game.at(number).letter) ?? group[0];
  }

  #togglePencil() {
    this.#isPencil = !this.#isPencil;
  }

  #write(letter, cursor = this.cursor) {
    this.#game.write(this.cursor.number, letter, this.#isPencil, cursor);
  }

  #rubOut() {
    const { letter, mark } = this.#game.at(this.cursor.number);
    const isFirst = this.cursor.number === this.#groups[0][0];
    if ((!letter || mark === "revealed") && !isFirst) this.#step(-1);
    this.#write("");
  }

  #step(by) {
    const order = this.#groups.flat();
    this.#goTo(order.at((order.indexOf(this.cursor.number) + by) % order.length));
  }

  // Unless it `wraps`, it leaves Tab at either end to the browser, so that nobody is trapped.
  #skip(by, wraps) {
    const groups = this.#groups;
    const next = groups.indexOf(this.#group) + by;
    if (!wraps && !groups[next]) return false;
    this.#goTo(this.#firstBlank(groups.at(next % groups.length)));
    return true;
  }

  #climb(by) {
    const { view, number } = this.cursor;
    if (view === "clues") {
      const group = this.#groups[this.#groups.indexOf(this.#group) + by];
      if (group) this.#goTo(group[this.#group.indexOf(number)] ?? group.at(-1));
      return;
    }
    const { places } = this.#puzzle;
    let index = places.findIndex((place) => place.number === number);
    do index += by * this.#board.columns;
    while (places[index] && !places[index].number);
    if (places[index]) this.#goTo(places[index].number);
  }
}
