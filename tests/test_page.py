"""The chat page, in three browsers. With TEST_SCREENSHOTS set to a folder, pictures are saved there."""

import json
import os
import threading
from pathlib import Path

import pytest
import requests
from selenium.webdriver import ActionChains

from tests.support.browsers import DRIVERS, browser
from tests.support.common import ORDER_AGENT, eventually
from tests.support.servers import Raw
from tests.support.serving import serving
from tests.support.weather import WET, varied

IS_CUT = """
const view = document.querySelector("main").getBoundingClientRect();
return [...document.querySelectorAll("main, td, th, svg text, .answer")].filter((node) => {
  const box = node.getBoundingClientRect();
  const overflows = node.clientWidth && !node.ownerSVGElement && node.scrollWidth > node.clientWidth + 1;
  return box.width && (box.right > view.right + 1 || box.left < view.left - 1 || overflows);
}).map((node) => node.textContent)"""
IN_VIEW = """
const box = [...document.querySelectorAll(arguments[0])].pop().getBoundingClientRect();
const view = document.querySelector("main").getBoundingClientRect();
return box.top >= view.top - 1 && box.bottom <= view.bottom + 1"""


class Page:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def open(self, url, width=1000):
        self.driver.get(url)
        if self.driver.name == "chrome":  # its window cannot be as narrow as a phone
            metrics = {"width": width, "height": 720, "deviceScaleFactor": 1, "mobile": False}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        else:
            self.driver.set_window_size(width, 800)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)", selector)

    def shows(self, selector, text):
        eventually(lambda: text in "".join(self.texts(selector)[-1:]))

    def find(self, selector):
        eventually(
            lambda: [each for each in self.driver.find_elements("css selector", selector) if each.is_displayed()]
        )
        return self.driver.find_elements("css selector", selector)[-1]

    def fill(self, selector, text):
        self.run("arguments[0].value = arguments[1]", self.find(selector), text)

    def send(self, text):
        eventually(lambda: self.find("#send").is_enabled())
        self.fill("#box", text)
        self.find("#box").send_keys("\ue007")

    def photograph(self, name):
        if folder := os.environ.get("TEST_SCREENSHOTS"):
            self.driver.save_screenshot(Path(folder, f"{self.driver.name}-{name}.png"))


@pytest.fixture(scope="module", params=DRIVERS)
def page(request):
    with browser(request.param) as driver:
        yield Page(driver)


@pytest.mark.parametrize("width", [375, 1000])
def test_a_forecast_is_whole_and_in_view(page, model, weather, width):
    weather.day, weather.alerts = varied, ["上海市气象台发布大雾橙色预警"]
    with serving() as (url, _):
        page.open(url, width)
        page.find("#examples button")
        page.photograph(f"{width}-welcome")
        for script, question in [("yes rain", "Rain in Shanghai in the next 7 days?"), ("yes", "上海天气")]:
            model.script = [script]
            page.send(question)
            page.shows(".answer", "大雾橙色预警")
            eventually(lambda: page.find("#send").is_enabled())
            page.photograph(f"{width}-{script}")
            assert page.run(IS_CUT) == [] and page.run(IN_VIEW, ".question") and page.run(IN_VIEW, ".answer")
        assert page.run("return innerWidth") <= max(width, 500)  # the narrowest that some windows go
        assert "90% 12 mm" in "".join(page.texts("td"))
        assert "90%" in page.texts(".days .chance") and "现在" in page.texts("svg text")
        assert page.texts(".alert")[-1] == weather.alerts[0]


def test_a_conversation_survives_a_double_click_a_reload_and_a_stop(page, model, weather):
    weather.day = lambda latitude, offset: WET
    with serving() as (url, _):
        page.open(url)
        page.fill("#box", "shang")
        page.run("box.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter', isComposing: true}))")
        assert page.texts("article") == []
        page.fill("#box", "上海天气")
        ActionChains(page.driver).double_click(page.find("#send")).perform()
        page.find(".next button")

        page.driver.refresh()
        page.shows(".answer", "上海今天")
        page.send("后天呢")
        page.shows(".answer", "上海后天")

        model.script = [lambda body: model.closing.wait() and "yes"]
        page.send("北京呢")
        eventually(lambda: not model.script)
        page.find("#stop").click()
        page.shows(".note", "Nothing is remembered")
        page.send("明天呢")
        page.shows(".answer", "哪个城市")


def test_a_duplicated_tab_goes_its_own_way_and_an_error_can_be_retried(page, model, weather):
    with serving() as (url, _):
        page.open(url)
        page.send("上海天气")
        page.find(".next button")
        original = page.run("return sessionStorage.conversation")
        page.run("Storage.prototype.removeItem = () => {}")  # as if still open
        page.driver.refresh()
        page.shows(".answer", "上海今天")
        assert page.run("return sessionStorage.conversation") != original

        weather.overrides["/v1/forecast"] = Raw({"reason": "Daily limit"}, 429)
        page.send("东京呢")
        page.shows("article .error", "too many requests")
        weather.overrides.clear()
        page.find(".next button").click()
        page.shows(".answer", "东京今天")
        asked = {"conversation": original, "question": "明天呢"}
        assert "上海明天" in json.loads(requests.post(f"{url}/api/chat", json=asked).text.splitlines()[-1])["answer"]


def test_the_key_and_the_truth_about_what_ran(page, write_agent, api):
    markup, finish = "<img src=x onerror=alert(1)>", threading.Event()
    api.respond = lambda seen: finish.wait() and {"data": {"status": markup}}
    with serving("--key", "密钥k3y", "-a", write_agent(ORDER_AGENT + "      method: DELETE\n")) as (url, _):
        page.open(url)
        for key, selector, text in [("wrong", "#problem", "That key is wrong"), ("密钥k3y", "h1", "OrderAgent")]:
            page.fill("#key", key)
            page.find("#unlock button").click()
            page.shows(selector, text)
        page.driver.refresh()
        page.shows("h1", "OrderAgent")

        page.send(f"订单 A100234 {markup}")
        page.find(".choices button:not(.primary)").click()
        page.shows(".note", "It was not run")
        assert api.requests == [] and not any(page.texts(".error"))

        page.send("订单 A100234")
        page.find(".choices .primary").click()
        eventually(lambda: api.requests)
        page.find("#stop").click()
        page.shows(".stage", "Stopping")
        finish.set()
        page.shows("dd", markup)
        page.shows("article", "started")
        assert page.texts("img") == []

        page.send("订单 A100234")
        approve = page.find(".choices .primary")
        page.run("window.fetch = () => Promise.reject(new TypeError())")
        approve.click()
        page.shows(".approval .note", "did not reach the server")
        assert len(api.requests) == 1


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_it_greets_in_the_browsers_language(name):
    with serving() as (url, _), browser(name, "zh-CN") as driver:
        (page := Page(driver)).open(url)
        page.shows("#send", "发送")
        page.find("#examples button")
        page.run("document.querySelector('#examples button').click()")
        page.shows(".answer", "上海")
