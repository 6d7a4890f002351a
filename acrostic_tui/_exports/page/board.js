// The grid, the credit and the clues on the page. Users' text only ever becomes text nodes.

// In pixels. A narrow screen gets a narrower grid, and labels only where they fit beside numbers.
const SMALLEST_SQUARE = 25;
const [DIGIT_WIDTH, LABEL_WIDTH, SQUARE_PADDING] = [5.6, 8.5, 7];
const LAST_BLANKS = 3; // these wrap together, so that none is alone on a line

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function byId(id) {
  return document.getElementById(id);
}

function styled(runs) {
  return runs.flatMap(([text, isItalic]) => {
    if (isItalic) return element("i", "", text);
    const [start, tag] = text.split(/(\(\d+ wds\.[^()]*\))$/);
    return tag ? [start, element("span", "tag", tag)] : text;
  });
}

// Not scrollIntoView, which would also move a page that has this one in a frame.
function bringIntoView(target, pane, margin) {
  const [inner, outer] = [target.getBoundingClientRect(), pane.getBoundingClientRect()];
  const spare = Math.max(0, Math.min(margin, (outer.height - inner.height) / 2));
  const above = outer.top + spare - inner.top;
  const below = inner.bottom + spare - outer.bottom;
  if (above > 0) pane.scrollTop -= above;
  else if (below > 0) pane.scrollTop += below;
}

export class Board {
  columns = 1;
  #puzzle;
  #cells = { grid: new Map(), clues: new Map() };
  #clues = new Map();
  #initials = new Map();
  #labelledSquare;

  constructor(puzzle) {
    this.#puzzle = puzzle;
    const squares = puzzle.places.map((place) => this.#square(place));
    byId("grid").append(...squares);
    byId("clues").append(...puzzle.answers.map((answer) => this.#clue(answer)));
    byId("credit").append(...puzzle.answers.map((answer) => this.#initial(answer)));
    const digits = String(puzzle.numbers.length).length;
    const letters = Math.max(...puzzle.answers.map(({ label }) => label.length));
    this.#labelledSquare = digits * DIGIT_WIDTH + letters * LABEL_WIDTH + SQUARE_PADDING;
    document.body.style.setProperty("--width", puzzle.width);
    document.body.style.setProperty("--labelled-square", this.#labelledSquare);
    this.fit();
  }

  fit() {
    const room = byId("grid-pane").clientWidth - 2;
    const most = Math.floor(room / SMALLEST_SQUARE);
    this.columns = Math.max(1, Math.min(this.#puzzle.width, most));
    const rows = Math.ceil(this.#puzzle.places.length / this.columns);
    document.body.style.setProperty("--columns", this.columns);
    document.body.style.setProperty("--rows", rows);
    byId("grid").classList.toggle("unlabelled", room / this.columns < this.#labelledSquare);
  }

  inputAt({ view, number }) {
    return this.#cells[view].get(number).lastChild;
  }

  draw(game, cursor) {
    const { answerOf, wordOf } = this.#puzzle;
    const { answer, word } = cursor;
    for (const [view, cells] of Object.entries(this.#cells)) {
      for (const [number, cell] of cells) {
        const { letter, mark } = game.at(number);
        const isHere = number === cursor.number;
        const isInWord = cursor.view === "grid" && wordOf.get(number) === word;
        const light = isInWord ? "word" : answerOf.get(number) === answer ? "answer" : "";
        const state = isHere ? (view === cursor.view ? "cursor" : "twin") : light;
        const className = `cell ${mark} ${state}`;
        const input = cell.lastChild;
        if (cell.className === className && input.value === letter) continue;
        cell.className = className;
        input.value = letter;
        input.tabIndex = state === "cursor" ? 0 : -1;
        input.setAttribute("aria-label", [input.dataset.name, mark].filter(Boolean).join(", "));
        input.setAttribute("aria-invalid", mark === "wrong");
      }
    }
    for (const other of this.#puzzle.answers) {
      this.#clues.get(other).classList.toggle("current", other === answer);
      this.#drawHint(other, game.hinted.includes(other.slot));
      const initial = this.#initials.get(other);
      const { letter, mark } = game.at(other.squares[0]);
      initial.className = `${mark} ${other === answer ? "answer" : ""}`;
      initial.firstChild.textContent = letter;
    }
    document.body.classList.toggle("waiting", cursor.isWaiting);
    const initials = this.#puzzle.answers.map((each) => game.at(each.squares[0]).letter || "blank");
    byId("credit").setAttribute("aria-label", `The first letters: ${initials.join(" ")}`);
  }

  // Where there is no room for them all, the later ones win.
  follow({ number, answer, last, isWaiting }) {
    const pane = byId("clue-pane");
    bringIntoView(this.#cells.grid.get(number), byId("grid-pane"), 30);
    bringIntoView(this.#clues.get(this.#puzzle.answerOf.get(number)), pane, 12);
    bringIntoView(this.#clues.get(answer), pane, isWaiting ? 0 : 12);
    bringIntoView(this.#cells.clues.get(answer.squares.includes(number) ? number : last), pane, 0);
  }

  // With no `heading`, the solution is taken off the page altogether.
  showSolution(heading) {
    const figure = byId("solution");
    const { quote = [], credit = [], source = [] } = heading ? this.#puzzle.solution : {};
    figure.hidden = !heading;
    figure.querySelector("h2").textContent = heading;
    figure.querySelector("blockquote").replaceChildren(...styled(quote));
    byId("author").replaceChildren(...styled(credit));
    byId("source").replaceChildren(...styled(source));
  }

  #drawHint(answer, isAsked) {
    const clue = this.#clues.get(answer);
    if (clue.classList.contains("hinted") === isAsked) return;
    clue.classList.toggle("hinted", isAsked);
    const hint = isAsked ? ["Hint: ", ...styled(this.#puzzle.hintFor(answer))] : [];
    clue.querySelector(".hint").replaceChildren(...hint);
  }

  #square({ number, text }) {
    if (!number) return element("div", text === " " ? "black" : "given", text.trim());
    const { label } = this.#puzzle.answerOf.get(number);
    return this.#cell("grid", number, `Square ${number}, of answer ${label}`, label);
  }

  #clue(answer) {
    const { label, clue, squares, slot } = answer;
    const blanks = squares.map((number, index) => {
      const name = `Answer ${label}, letter ${index + 1} of ${squares.length}, square ${number}`;
      return this.#cell("clues", number, name, "");
    });
    const text = element("p", "", element("b", "", `${label}.`), " ", ...styled(clue));
    const hint = element("span", "hint");
    hint.setAttribute("aria-live", "polite");
    text.append(hint);
    const tail = element("span", "", ...blanks.splice(-LAST_BLANKS));
    const group = element("div", "blanks", ...blanks, tail);
    group.style.setProperty("--count", squares.length);
    text.id = `clue-${slot}`;
    group.setAttribute("role", "group");
    group.setAttribute("aria-labelledby", text.id);
    const item = element("li", "", text, group);
    if (this.#puzzle.hintFor(answer).length) {
      const button = element("button", "", "Hint");
      Object.assign(button, { type: "button", tabIndex: -1 });
      button.dataset.do = "hint";
      item.append(button);
    }
    Object.assign(item.dataset, { view: "clues", number: squares[0] });
    this.#clues.set(answer, item);
    return item;
  }

  #initial(answer) {
    const initial = element("span", "", element("b", ""), element("small", "", answer.label));
    Object.assign(initial.dataset, { view: "clues", number: answer.squares[0] });
    this.#initials.set(answer, initial);
    return initial;
  }

  #cell(view, number, name, label) {
    const input = element("input", "");
    // The page has its own keyboard, since a phone's would cover the clue.
    Object.assign(input, { inputMode: "none", autocomplete: "off", spellcheck: false });
    input.dataset.name = name;
    const marks = element("small", "", element("span", "", number), element("span", "", label));
    marks.setAttribute("aria-hidden", "true");
    const cell = element("div", "", marks, input);
    Object.assign(cell.dataset, { view, number });
    this.#cells[view].set(number, cell);
    return cell;
  }
}
