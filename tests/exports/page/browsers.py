"""Starts the browsers that are installed, through their own drivers. Nothing is downloaded."""

import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from selenium import webdriver

# For each browser, the programs that it needs. Each may have several names.
PROGRAMS = {
    "chromium": ["chromium chromium-browser google-chrome", "chromedriver"],
    "firefox": ["firefox-esr firefox", "geckodriver"],
    "webkit": ["Xvfb", "WebKitWebDriver"],
}


def _path(names):
    return next(filter(None, map(shutil.which, names.split())), None)


def among(*browsers):
    """Each as a test's parameter, which is skipped if one of its programs is missing."""
    for name in browsers:
        missing = [names.split()[0] for names in PROGRAMS[name] if not _path(names)]
        reason = f"The page is not tested in {name}: there is no {' or '.join(missing)} on the path"
        yield pytest.param(name, marks=[pytest.mark.skip(reason)] if missing else [])


def start(name, stack: ExitStack):
    """The browser's driver, which `stack` closes."""
    starter = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[name]
    driver = stack.enter_context(starter(*map(_path, PROGRAMS[name]), stack))
    driver.set_window_size(1280, 900)
    return driver


def _chromium(browser, driver, _):
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in ("headless", "disable-gpu", "disable-quic", "disable-component-update"):
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox(browser, driver, _):
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def _webkit(xvfb, driver, stack):
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    display = {
        "DISPLAY": f":{screen.stdout.readline().strip()}",
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    service = webdriver.WebKitGTKService(driver, env=os.environ | display)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
