// Sets the page up, and passes its events on.

import { Board, byId } from "./board.js";
import { Controls } from "./controls.js";
import { canPrint, closeMenus, forgetBlankPrint, printPuzzle } from "./menus.js";
import { Puzzle } from "./puzzle.js";
import { Store } from "./store.js";
import { addKeyboard, listenToKeys, offerKeyboard } from "./typing.js";

const puzzle = new Puzzle(JSON.parse(byId("puzzle").textContent));
const board = new Board(puzzle);
const controls = new Controls(puzzle, board);

function onClick({ target }) {
  closeMenus(target.closest("summary")?.parentElement);
  const chosen = target.closest("[data-do], [data-view]")?.dataset ?? {};
  if (chosen.view) controls.choose(chosen);
  if (!chosen.do) return;
  const [verb, object] = chosen.do.split(" ");
  target.closest("dialog")?.close();
  if (verb === "open") byId(object).showModal();
  else if (verb === "print") printPuzzle({ isBlank: object === "blank" });
  else if (verb === "hide") byId(object).hidden = true;
  else if (verb !== "close") return controls.act(verb, object);
  if (verb !== "open") controls.show();
}

function refit() {
  board.fit();
  controls.show({ takesFocus: false });
}

// Once for all the puzzles of a site.
function welcomeNewcomer() {
  const welcomed = new Store("localStorage", "acrostic-welcomed");
  byId("welcome").hidden = Boolean(welcomed.readNew());
  welcomed.write(true);
}

function hideWhatCannotWork() {
  const selectors = [!canPrint() && "[data-do^=print]", !puzzle.hasHints && ".about-hints"];
  for (const selector of selectors.filter(Boolean)) {
    for (const control of document.querySelectorAll(selector)) control.hidden = true;
  }
}

byId("help-title").after(byId("welcome").firstElementChild.cloneNode(true));
welcomeNewcomer();
hideWhatCannotWork();
addKeyboard(controls);
listenToKeys(controls);
document.addEventListener("click", onClick);
offerKeyboard(refit);
for (const type of ["keydown", "pointerdown"]) document.addEventListener(type, forgetBlankPrint);
for (const dialog of document.querySelectorAll("dialog")) {
  // Or the focus would go back to an item of a closed menu.
  dialog.addEventListener("close", () => controls.game.isSolved || controls.show());
}
// A screen reader can move the focus with neither a key nor a click.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches("input:not(:hover)") && target !== board.inputAt(controls.cursor)) {
    controls.choose(target.parentElement.dataset);
  }
});
window.addEventListener("resize", refit);
for (const type of ["storage", "focus", "pageshow"]) {
  window.addEventListener(type, () => controls.catchUp());
}
setInterval(() => document.hidden || !document.hasFocus() || controls.tick(), 1000);
// In a frame, taking the focus would take it from the page around.
controls.show({ takesFocus: window === window.top });
