import io
import json

import pytest
from django.conf import settings
from PIL import Image

from backend.core.images import image_store
from tests.factories import make_user
from tests.web.test_shell import change


def worker_of(client, slug):
    first_line = client.get(f"/{slug}/service-worker.js").text.partition("\n")[0]
    return json.loads(first_line.removeprefix("const APP = ").removesuffix(";"))


def icons_of(client, slug):
    icons = client.get(f"/{slug}/manifest.webmanifest").json()["icons"]
    return [(icon, Image.open(io.BytesIO(client.get(icon["src"]).content))) for icon in icons]


@pytest.mark.parametrize(("slug", "direction"), [("ar", "rtl"), ("en", "ltr")])
def test_each_site_is_an_app_of_its_own(client, sites, slug, direction):
    app = client.get(f"/{slug}/manifest.webmanifest").json()

    assert (app["name"], app["lang"], app["dir"]) == (sites[slug].name, slug, direction)
    assert app["id"] == app["scope"] == app["start_url"] == f"/{slug}/"
    assert [f"{image.width}x{image.height}" for _, image in icons_of(client, slug)] == ["192x192", "512x512", "512x512"]


@pytest.mark.parametrize(("logo", "background"), [("white", (11, 17, 48)), ("black", (255, 255, 255))])
def test_a_logo_becomes_the_icon_on_a_ground_that_shows_it(client, en, logo, background):
    before = worker_of(client, "en")
    png = io.BytesIO()
    Image.new("RGB", (300, 100), logo).save(png, "PNG")

    change(en, logo=image_store(png.getvalue()))

    for icon, image in icons_of(client, "en"):
        assert icon["sizes"] == f"{image.width}x{image.height}"
        assert image.getpixel((0, 0)) == background != image.getpixel((image.width // 2,) * 2)
    after = worker_of(client, "en")
    assert after["version"] != before["version"]
    assert after["icon"] != before["icon"]


def test_the_worker_keeps_the_players_pages_and_not_the_studio(client, en):
    change(en, name='"; alert(1) //\u2028')
    built = json.loads((settings.APP_DIR / "manifest.json").read_bytes())

    app = worker_of(client, "en")

    assert app["name"] == '"; alert(1) //\u2028'
    assert f"/static/{built['src/player/today/TodayPage.tsx']['file']}" in app["files"]
    assert f"/static/{built['src/studio/Part.tsx']['file']}" not in app["files"]
    assert any(name.endswith(".woff2") for name in app["files"])
    assert all((settings.APP_DIR / name.removeprefix("/static/")).exists() for name in app["files"])


@pytest.mark.parametrize("path", ["manifest.webmanifest", "service-worker.js", "icons/apple-180.png"])
def test_a_hidden_sites_app_exists_only_for_its_editors(client, en, path):
    change(en, is_public=False)
    assert client.get(f"/en/{path}").status_code == 404

    client.force_login(make_user("editor", edits=[en]))
    assert client.get(f"/en/{path}").status_code == 200


def test_an_unknown_icon_is_not_found(client, en):
    assert client.get("/en/icons/huge.png").status_code == 404
