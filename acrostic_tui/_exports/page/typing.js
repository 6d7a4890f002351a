// Keys and text, from a real keyboard or from the one on the page.

import { byId, element } from "./board.js";
import { closeMenus, moveInTools } from "./menus.js";

const KEY_ROWS = ["QWERTYUIOP", "‹ASDFGHJKL›", "⇅ZXCVBNM⌫"];
const SPECIAL_KEYS = {
  "‹": ["Previous", "Previous clue"],
  "›": ["Enter", "Next clue"],
  "⇅": ["Switch", "Switch between the clues and the grid"],
  "⌫": ["Backspace", "Erase"],
};
// Safari sends the key that ends a composition afterwards, and marks it only with this code.
const COMPOSING_KEY = 229;

export function listenToKeys(controls) {
  document.addEventListener("keydown", (event) => {
    const isComposing = event.isComposing || event.keyCode === COMPOSING_KEY;
    if (isComposing || event.altKey || event.target.closest("dialog")) return;
    if (takeKey(event, controls)) event.preventDefault();
  });
  // Browsers differ in the input events that surround a composition, such as a dead key's, and in
  // their order. Only the end of it comes once in all of them.
  document.addEventListener("compositionend", ({ data }) => controls.type(data ?? ""));
  // What arrives with no key of its own, such as dictation or braille.
  document.addEventListener("input", ({ isComposing, inputType = "", data }) => {
    if (isComposing) return;
    if (inputType.includes("Composition")) controls.show({ takesFocus: false });
    else if (inputType === "deleteContentBackward") controls.act("back");
    else if (inputType.startsWith("delete")) controls.act("erase");
    else controls.type(data ?? "");
  });
  document.addEventListener("paste", (event) => {
    if (!event.target.matches?.("input")) return;
    event.preventDefault();
    controls.type(event.clipboardData.getData("text"));
  });
}

function takeKey({ key: name = "", code, target, shiftKey, ctrlKey, metaKey }, controls) {
  const key = code === "Tab" ? code : name; // WebKit on Linux has no name for Shift+Tab.
  const isInPuzzle = target.matches("input, body");
  if (ctrlKey || metaKey) {
    const verb = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
    if (verb) controls.act(verb);
    return Boolean(verb);
  }
  if (key === "Escape") {
    const isInMenu = document.querySelector("details[open]");
    closeMenus();
    if (isInPuzzle && !isInMenu) byId("pencil").focus();
    else controls.show();
    return true;
  }
  if (moveInTools(key, target)) return true;
  if (!isInPuzzle && ["Tab", "Enter", " "].includes(key)) return false;
  if (!controls.press(key, shiftKey)) return false;
  closeMenus();
  return true;
}

function keyButton(face) {
  const [key, name] = SPECIAL_KEYS[face] ?? [face, face];
  const button = element("button", key === face ? "" : "special", face);
  Object.assign(button, { type: "button", tabIndex: -1 });
  button.dataset.key = key;
  button.setAttribute("aria-label", name);
  return button;
}

export function addKeyboard(controls) {
  const keyboard = byId("keyboard");
  keyboard.append(...KEY_ROWS.map((row) => element("div", "", ...[...row].map(keyButton))));
  let touched = null;
  const press = ({ dataset }) => {
    closeMenus();
    if (dataset.key) controls.press(dataset.key);
  };
  // A key acts as it goes down, since taps that overlap make no clicks.
  keyboard.addEventListener("pointerdown", ({ target, button }) => {
    touched = target;
    if (button === 0) press(target);
  });
  // A screen reader may click with no pointer.
  keyboard.addEventListener("click", ({ target }) => {
    if (target !== touched) press(target);
    touched = null;
  });
  // The cell keeps the focus, and no click falls on whatever has moved under the finger.
  for (const type of ["mousedown", "touchend"]) {
    keyboard.addEventListener(type, (event) => event.preventDefault());
  }
}

// A laptop or a tablet may be used either way, so the keyboard follows what was used last.
export function offerKeyboard(onChange) {
  const isPhone = matchMedia("(pointer: coarse)").matches;
  let isTouched = isPhone;
  const offer = () => {
    if (document.body.classList.contains("touch") === isTouched) return;
    document.body.classList.toggle("touch", isTouched);
    onChange();
  };
  document.addEventListener("pointerdown", ({ pointerType }) => {
    isTouched ||= pointerType !== "mouse";
  });
  document.addEventListener("click", offer);
  document.addEventListener("keydown", () => {
    isTouched = isPhone;
    offer();
  });
  offer();
}
