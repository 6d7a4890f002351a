// Sets the page up, and passes its events on.

import { Board, byId, element } from "./board.js";
import { Controls } from "./controls.js";
import { Game } from "./game.js";
import { Puzzle } from "./puzzle.js";

const KEY_ROWS = ["QWERTYUIOP", "‹ASDFGHJKL›", "⇅ZXCVBNM⌫"];
const SPECIAL_KEYS = {
  "‹": ["Previous", "Previous clue"],
  "›": ["Enter", "Next clue"],
  "⇅": [" ", "Switch between the clues and the grid"],
  "⌫": ["Backspace", "Erase"],
};

const puzzle = new Puzzle(JSON.parse(byId("puzzle").textContent));
const game = new Game(puzzle);
const board = new Board(puzzle);
const controls = new Controls(puzzle, game, board);

function keyButton(face) {
  const [key, name] = SPECIAL_KEYS[face] ?? [face, face];
  const button = element("button", key === face ? "" : "special", face);
  Object.assign(button, { type: "button", tabIndex: -1 });
  button.dataset.key = key;
  button.setAttribute("aria-label", name);
  return button;
}

function closeMenus(except) {
  for (const menu of document.querySelectorAll("details[open]")) menu.open = menu === except;
}

function onClick({ target }) {
  closeMenus(target.closest("summary")?.parentElement);
  const {
    key,
    do: action,
    view,
  } = target.closest("[data-key], [data-do], [data-view]")?.dataset ?? {};
  if (key) controls.press(key);
  else if (view) controls.choose(target.closest("[data-view]").dataset);
  else if (action) {
    const [verb, object] = action.split(" ");
    target.closest("dialog")?.close();
    if (verb === "open") byId(object).showModal();
    else controls.act(verb, object);
  }
}

function onKey(event) {
  const { key, target, shiftKey } = event;
  if (target.closest("dialog") || event.altKey || event.isComposing) return;
  const isInPuzzle = target.matches("input, body");
  if (event.ctrlKey || event.metaKey) {
    const verb = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
    if (!verb) return;
    controls.act(verb);
  } else if (key === "Escape") {
    closeMenus();
    if (isInPuzzle) byId("pencil").focus();
    else controls.show();
  } else if (!isInPuzzle && ["Tab", "Enter", " "].includes(key)) return;
  else if (!controls.press(key, shiftKey)) return;
  event.preventDefault();
}

// What arrives with no key of its own: a paste, dictation, braille, or an accented letter.
function onInput(event) {
  if (event.isComposing) return;
  if (event.inputType?.startsWith("delete")) controls.press("Backspace");
  for (const letter of (event.data ?? "").match(/\p{L}/gu) ?? []) controls.press(letter);
  controls.show();
}

byId("keyboard").append(...KEY_ROWS.map((row) => element("div", "", ...[...row].map(keyButton))));
document.addEventListener("click", onClick);
document.addEventListener("keydown", onKey);
document.addEventListener("input", onInput);
document.addEventListener("compositionend", onInput);
// The cell keeps the focus while the on-screen keys are tapped.
byId("keyboard").addEventListener("mousedown", (event) => event.preventDefault());
// A screen reader can move the focus with neither a key nor a click.
document.addEventListener("focusin", ({ target }) => {
  const { view, number } = target.closest("[data-number]")?.dataset ?? {};
  if (view && !target.matches(":hover") && target !== board.inputAt(controls.cursor)) {
    controls.choose({ view, number });
  }
});
window.addEventListener("resize", () => {
  board.fit();
  controls.show({ takesFocus: false });
});
// The same puzzle is open in another tab.
window.addEventListener("storage", ({ key }) => {
  if (key !== game.key) return;
  game.load();
  board.draw(game, controls.cursor);
});
setInterval(() => {
  if (document.hidden || game.isSolved || !document.hasFocus()) return;
  game.seconds += 1;
  game.save();
  controls.showTime();
}, 1000);
// In a frame, taking the focus would take it from the page around.
controls.show({ takesFocus: window === window.top });
