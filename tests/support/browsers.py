"""Chromium, Firefox and WebKit through their own WebDrivers. A browser that is not installed is skipped."""

import os
import subprocess
from contextlib import ExitStack, contextmanager
from shutil import which

import pytest
from selenium import webdriver

DRIVERS = {"chromium": "chromedriver", "firefox": "geckodriver", "webkit": "WebKitWebDriver"}


@contextmanager
def browser(name, language="en"):
    if not (driver := which(DRIVERS[name])):
        assert name not in os.environ.get("TEST_BROWSERS", ""), f"{DRIVERS[name]} is not on PATH"
        pytest.skip(f"needs {DRIVERS[name]} on PATH")
    with ExitStack() as stack:
        start = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[name]
        yield stack.enter_context(start(driver, language, stack))


def _chromium(driver, language, stack):
    options = webdriver.ChromeOptions()
    for argument in ("--headless", "--no-sandbox", "--disable-background-networking", f"--accept-lang={language}"):
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox(driver, language, stack):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", language)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def _webkit(driver, language, stack):
    """It has no headless mode, so it gets a virtual screen."""
    screen = stack.enter_context(
        subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE)
    )
    stack.callback(screen.terminate)
    display = {
        "DISPLAY": f":{screen.stdout.readline().decode().strip()}",
        "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1",
    }
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=os.environ | display))
