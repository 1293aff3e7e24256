"""Retakes the README's pictures, from the demo."""

import io
import os
import re
import shutil
import tempfile
from contextlib import closing
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.browser.steps import SCREENS, sign_in, visit
from tests.installation import Installation
from tests.operations import ROOT

FOLDER = ROOT / "docs" / "images"
HEIGHT_PX = 560


def save(page: Page, name: str) -> None:
    page.wait_for_load_state("networkidle")
    picture = Image.open(io.BytesIO(page.screenshot()))
    picture.thumbnail((picture.width, HEIGHT_PX), Image.Resampling.LANCZOS)
    picture.save(FOLDER / f"{name}.webp", quality=85)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    chromium = os.environ.get("FAWAZEER_TEST_CHROMIUM") or shutil.which("chromium")
    with tempfile.TemporaryDirectory() as folder, closing(Installation(folder)) as demo, sync_playwright() as driver:
        password = re.findall(r"password (\S+)", demo.serve(command="demo").log.read_text())[0]
        browser = driver.chromium.launch(executable_path=chromium)

        def signed_in(site: str, screen: str, theme: Any) -> Page:
            page = browser.new_page(**SCREENS[screen], color_scheme=theme, reduced_motion="reduce")
            page.goto(f"{demo.url}/{site}/")
            sign_in(page, "demo", password)
            return page

        phone = signed_in("ar", "phone", "dark")
        phone.locator(".option").first.click()
        phone.locator(".reveal").wait_for()
        save(phone, "today")

        phone = signed_in("en", "phone", "dark")
        visit(phone, "host/audience")
        phone.get_by_role("button", name="Spin").wait_for()
        save(phone, "wheel")

        desk = signed_in("en", "desktop", "light")
        visit(desk, "studio/review")
        desk.locator(".question-preview").wait_for()
        save(desk, "review")
        demo.stop()


if __name__ == "__main__":
    main()
