"""The chat page, in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.common import ORDER_AGENT
from tests.support.servers import Raw
from tests.support.serving import serving

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser.new_page(viewport={"width": 375, "height": 700}, locale="en")
        browser.close()


def send(page, text):
    expect(page.locator("#send")).to_be_visible()
    page.fill("#box", text)
    page.keyboard.press("Enter")


def test_a_weather_conversation_on_a_phone(page, model):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    with serving() as (url, _):
        page.goto(url)
        page.fill("#box", "shang")
        page.dispatch_event("#box", "keydown", {"key": "Enter", "isComposing": True})
        expect(page.locator("article")).to_have_count(0)

        send(page, "上海天气")
        expect(page.locator(".answer")).to_contain_text("上海现在17℃")
        expect(page.locator(".card svg")).to_be_visible()
        page.click("summary")
        expect(page.locator("details")).to_contain_text("[judge]")
        assert page.evaluate("document.documentElement.scrollWidth") == 375

        model.script = ["yes", lambda body: model.closing.wait() and Raw()]
        send(page, "后天呢")
        expect(page.locator(".card")).to_have_count(2)  # the facts do not wait for the answer
        expect(page.locator(".stage").last).to_have_text("answer…")
        page.click("#stop")
        expect(page.locator(".stage").last).to_have_text("Stopped")

        page.click("#clear")
        send(page, "明天下雨吗")
        expect(page.locator(".answer")).to_contain_text("哪个城市")
        assert all(address.startswith(url) for address in fetched)


def test_the_key_approvals_and_text_that_stays_text(page, write_agent, api):
    markup = "<img src=x onerror=alert(1)>"
    api.respond = lambda seen: {"data": {"status": markup}}
    with serving("--key", "k3y", "-a", write_agent(ORDER_AGENT + "      method: DELETE\n")) as (url, _):
        page.goto(url)
        page.fill("#key", "k3y")
        page.keyboard.press("Enter")
        expect(page.locator("h1")).to_have_text("OrderAgent")

        send(page, f"订单 A100234 {markup}")
        page.get_by_role("button", name="Deny").click()
        expect(page.locator(".error")).to_contain_text("not approved")
        assert api.requests == []

        send(page, "订单 A100234")
        expect(page.locator("article").last).to_contain_text(f"DELETE {api.url}/orders/A100234")
        page.get_by_role("button", name="Approve").click()
        expect(page.locator("dd")).to_have_text(markup)
        expect(page.locator("img")).to_have_count(0)
