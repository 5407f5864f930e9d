"""A real Chromium, and the devices that it stands in for."""

import os
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from playwright.async_api import async_playwright

from scripts.prepare import find_chromium

SECONDS = 20


def phone(width=360, height=640, scale=1):
    size = {"width": width, "height": height}
    return {"viewport": size, "device_scale_factor": scale, "is_mobile": True, "has_touch": True}


PHONE = phone()
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
#: Makes a test quick, where the animation isn't what it is about.
STILL = {"reduced_motion": "reduce"}


@cache
def _installed():
    path = find_chromium()
    assert path, "There is no Chromium. ./scripts/test installs one."
    return path


@asynccontextmanager
async def launch():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=Path(__file__).with_name("lean_chromium"),
            args=["--disable-gpu", "--disable-quic", "--no-proxy-server"],
            env=os.environ | {"REAL_CHROMIUM": _installed()},
        )
        try:
            yield browser
        finally:
            await browser.close()
