"""Plays the page with real keys and clicks, and reads what it shows."""

import re
from dataclasses import replace
from itertools import count

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from acrostic_tui._exports.registry import render
from tests.exports.page.browsers import among
from tests.exports.test_exports import puzzle_of

HOSTILE = "</script><img src=x onerror=alert(1)> &amp; $x <!--"
HINT = f"When *glaciers* ruled {HOSTILE}"
SOURCE = f"From a shop window (1999) {HOSTILE}"
# Most tests play a short puzzle, which a browser draws much sooner.
QUOTE = "It's a well-read cat that sleeps on 42 books—or so the café says, closing its shutters."
UNHINTED = puzzle_of(
    QUOTE,
    count=9,
    clues=[f"See *Emma* {HOSTILE}", *["A clue"] * 8],
    title=HOSTILE,
    byline=HOSTILE,
    source_line=SOURCE,
)


def hinted(puzzle):
    return replace(puzzle, answers=(replace(puzzle.answers[0], hint=HINT), *puzzle.answers[1:]))


PUZZLE = hinted(UNHINTED)
A, B, C = PUZZLE.answers[:3]  # ICEAGE, WELLREAD, and nonsense
EVERY_ANSWER = "".join(answer.letters for answer in PUZZLE.answers).lower()

_PAGES = count()  # WebKit's driver does not wait for an address that it is at already.
_WATCH = """
    window.troubles = [];
    addEventListener("error", ({ message }) => troubles.push(message));
"""
_TROUBLES = """
    const requests = performance.getEntriesByType("resource").map(({ name }) => name);
    return window.troubles ? [...troubles, ...requests] : [];
"""
# Whether all of an element is on the screen, with nothing over it and no pane cutting it off.
_IS_IN_VIEW = """(element) => {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
    // WebKit lays a pane's scroll bar over its contents.
    const pane = element.closest("section, dialog");
    const hits = edges.map((at) => document.elementFromPoint(...at));
    return width > 0 && hits.every((hit) => element.contains(hit) || (hit && hit === pane));
}"""


def only_in(*browsers):
    """For a test that needs what the other browsers' drivers lack."""
    return pytest.mark.parametrize("visitor", [*among(*browsers)], indirect=True)


def cell(number, view="grid"):
    return f'.cell[data-view="{view}"][data-number="{number}"]'


class Solver:
    def __init__(self, driver, site):
        self.driver, self.site, self._troubles = driver, site, []
        self.run = driver.execute_script
        if "/blog-" not in driver.current_url:
            self.show("")
        self.run("localStorage.clear(); sessionStorage.clear()")

    def show(self, markup):
        """Go to a page of the site that is not the puzzle."""
        (path := self.site.folder / f"blog-{next(_PAGES)}.html").write_text(
            f'<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">{markup}'
        )
        self._go(f"{self.site.address}/{path.name}")

    def publish(self, puzzle=PUZZLE):
        (path := self.site.folder / "puzzle.html").write_bytes(render(puzzle, "html").content)
        return path

    def open(self, puzzle=PUZZLE, from_disk=False):
        path = self.publish(puzzle)
        if self.driver.current_url.endswith(path.name):
            self.show("")
        self._go(path.as_uri() if from_disk else f"{self.site.address}/{path.name}")
        self.run(_WATCH)
        return self

    def embed(self, markup, puzzle=PUZZLE):
        """Open a page that has the puzzle in a frame, and enter the frame."""
        self.publish(puzzle)
        self.show(markup)
        self.driver.switch_to.frame(0)
        self.until(lambda: self.count(".cursor"))
        self.run(_WATCH)
        return self

    def on_phone(self, width, height, puzzle=PUZZLE):
        """Not every browser's window can be so small, or be touched, so this is a frame."""
        frame = f'<iframe src=puzzle.html width={width} height={height} style="border: 0">'
        self.embed(frame, puzzle)
        self.run("""document.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "touch"}));
            document.body.click()""")
        return self

    def reload(self):
        self._troubles += self.run(_TROUBLES)
        self.driver.refresh()
        self.run(_WATCH)

    def leave(self):
        """Close all that the test opened, and return what went wrong in the page."""
        first, *others = self.driver.window_handles
        for tab in others:
            self.driver.switch_to.window(tab)
            self._troubles += self.run(_TROUBLES)
            self.driver.close()
            self.driver.switch_to.window(first)
        self.show("")
        return self._troubles

    def _go(self, address):
        self._troubles += self.run(_TROUBLES)
        self.driver.switch_to.default_content()
        self.driver.get(address)

    # Doing

    def type(self, text):
        """Keys with names go in braces, as in "ice{ENTER}{CONTROL+z}"."""
        self.keys(ActionChains(self.driver, duration=0), text).perform()

    @staticmethod
    def keys(actions, text):
        keyboard = actions.w3c_actions.key_action
        for name, character in re.findall(r"\{(.+?)\}|(.)", text):
            chord = [getattr(Keys, key, key) for key in name.split("+")] if name else [character]
            for key in chord:
                keyboard.key_down(key)
            for key in reversed(chord):
                keyboard.key_up(key)
        return actions

    def click(self, selector):
        self.find(selector).click()

    def tap(self, *keys):
        for key in keys:
            self.click(f'#keyboard [aria-label="{key}"]')

    def choose(self, item):
        """An item of a menu."""
        menu = self.driver.find_element(By.XPATH, f"//details[.//button[.='{item}']]")
        menu.find_element(By.TAG_NAME, "summary").click()
        menu.find_element(By.XPATH, f".//button[.='{item}']").click()

    def confirm(self):
        self.click("dialog[open] button:last-child")

    def until(self, condition):
        WebDriverWait(self.driver, 30, poll_frequency=0.05).until(lambda _: condition())

    # Looking

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def each(self, selector, function):
        return self.run(
            f"return [...document.querySelectorAll(arguments[0])].map({function})", selector
        )

    def count(self, selector):
        return len(self.each(selector, "() => 0"))

    def texts(self, selector):
        """Of those that are displayed."""
        texts = self.each(selector, "(it) => it.getClientRects().length ? it.innerText : ''")
        return [text.strip() for text in texts if text.strip()]

    def text(self, selector):
        return " ".join(self.texts(selector))

    def sees(self, selector):
        in_view = self.each(selector, _IS_IN_VIEW)
        return bool(in_view) and all(in_view)

    def written(self, numbers, view="grid"):
        pair = "(it) => [it.parentElement.dataset.number, it.value]"
        letters = dict(self.each(f'.cell[data-view="{view}"] input', pair))
        return "".join(letters[str(number)] or "." for number in numbers)

    def marked(self, mark):
        return set(self.each(f"#grid .{mark}", "(it) => Number(it.dataset.number)"))

    @property
    def cursor(self):
        [place] = self.each(".cursor", "({ dataset }) => [dataset.view, Number(dataset.number)]")
        return tuple(place)

    @property
    def clue(self):
        """The label of the clue that is lit."""
        return self.text("li.current b").rstrip(".")

    @property
    def focus(self):
        return self.run("const it = document.activeElement; return it.ariaLabel ?? it.innerText")

    @property
    def news(self):
        return self.text("#news")
