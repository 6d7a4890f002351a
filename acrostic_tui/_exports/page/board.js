// The grid, the credit and the clues on the page. Users' text only ever becomes text nodes.

const SMALLEST_SQUARE = 24; // pixels; a narrow screen gets a narrower grid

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

  constructor(puzzle) {
    this.#puzzle = puzzle;
    const squares = puzzle.places.map((place) => this.#square(place));
    byId("grid").append(...squares);
    byId("clues").append(...puzzle.answers.map((answer, slot) => this.#clue(answer, slot)));
    byId("credit").append(...puzzle.answers.map((answer) => this.#initial(answer)));
    document.body.style.setProperty("--width", puzzle.width);
    this.fit();
  }

  fit() {
    const most = Math.floor((byId("grid-pane").clientWidth - 2) / SMALLEST_SQUARE);
    this.columns = Math.max(1, Math.min(this.#puzzle.width, most));
    const rows = Math.ceil(this.#puzzle.places.length / this.columns);
    document.body.style.setProperty("--columns", this.columns);
    document.body.style.setProperty("--rows", rows);
  }

  inputAt({ view, number }) {
    return this.#cells[view].get(number).lastChild;
  }

  draw(game, cursor) {
    const { answerOf, wordOf } = this.#puzzle;
    const answer = answerOf.get(cursor.number);
    for (const [view, cells] of Object.entries(this.#cells)) {
      for (const [number, cell] of cells) {
        const { letter, mark } = game.at(number);
        const isHere = number === cursor.number;
        const isInWord = cursor.view === "grid" && wordOf.get(number) === wordOf.get(cursor.number);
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
      const initial = this.#initials.get(other);
      const { letter, mark } = game.at(other.squares[0]);
      initial.className = `${mark} ${other === answer ? "answer" : ""}`;
      initial.firstChild.textContent = letter;
    }
    const initials = this.#puzzle.answers.map((each) => game.at(each.squares[0]).letter || "blank");
    byId("credit").setAttribute("aria-label", `The first letters: ${initials.join(" ")}`);
  }

  follow({ number }) {
    bringIntoView(this.#cells.grid.get(number), byId("grid-pane"), 30);
    bringIntoView(this.#clues.get(this.#puzzle.answerOf.get(number)), byId("clue-pane"), 24);
  }

  // With no `heading`, the solution is taken off the page altogether.
  showSolution(heading) {
    const figure = byId("solution");
    const { quote, credit } = heading ? this.#puzzle.solution : { quote: [], credit: [] };
    figure.hidden = !heading;
    figure.querySelector("h2").textContent = heading;
    figure.querySelector("blockquote").replaceChildren(...styled(quote));
    figure.querySelector("figcaption").replaceChildren(...styled(credit));
  }

  #square({ number, text }) {
    if (!number) return element("div", text === " " ? "black" : "given", text.trim());
    const { label } = this.#puzzle.answerOf.get(number);
    return this.#cell("grid", number, `Square ${number}, of answer ${label}`, label);
  }

  #clue(answer, slot) {
    const { label, clue, squares } = answer;
    const blanks = squares.map((number, index) => {
      const name = `Answer ${label}, letter ${index + 1} of ${squares.length}, square ${number}`;
      return this.#cell("clues", number, name, "");
    });
    const text = element("p", "", element("b", "", `${label}.`), " ", ...styled(clue));
    const group = element("div", "blanks", ...blanks);
    text.id = `clue-${slot}`;
    group.setAttribute("role", "group");
    group.setAttribute("aria-labelledby", text.id);
    const item = element("li", "", text, group);
    Object.assign(item.dataset, { view: "clues", answer: slot });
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
