// The tools and their menus.

import { byId } from "./board.js";

export function closeMenus(except) {
  for (const menu of document.querySelectorAll("details[open]")) menu.open = menu === except;
}

// Left and right go along the tools, and up and down through a menu. Returns whether `key` did.
export function moveInTools(key, focused) {
  // Safari gives no focus to what is clicked, so an open menu has the keys wherever the focus is.
  const opened = document.querySelector("details[open]");
  const tool = focused.closest("#tools > *") ?? opened;
  if (!tool) return false;
  const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (across) {
    const tools = [...byId("tools").children];
    const next = tools.at((tools.indexOf(tool) + across) % tools.length);
    closeMenus();
    if (opened && next.matches("details")) next.open = true;
    (next.querySelector("summary") ?? next).focus();
    return true;
  }
  const items = [...tool.querySelectorAll("button:not([hidden])")];
  const here = items.indexOf(focused);
  const index = { ArrowDown: here + 1, ArrowUp: Math.max(here, 0) - 1, Home: 0, End: -1 }[key];
  if (index === undefined) return false;
  if (items.length) {
    closeMenus();
    tool.open = true;
    items.at(index % items.length).focus();
  }
  return true;
}

// A sandboxed frame ignores a request to print, unless it allows modals.
export function canPrint() {
  if (window === window.top) return true;
  try {
    const frame = window.frameElement;
    if (frame) return !frame.hasAttribute("sandbox") || frame.sandbox.contains("allow-modals");
    // Another site's frame cannot be looked at, but every sandbox forbids this.
    document.domain = `${document.domain}`;
    return true;
  } catch {
    return false;
  }
}

export function printPuzzle({ isBlank }) {
  document.body.classList.toggle("blank", isBlank);
  window.print();
}

// Not on `afterprint`, which a phone sends before it has drawn the pages.
export function forgetBlankPrint() {
  document.body.classList.remove("blank");
}
