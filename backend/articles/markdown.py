"""Markdown to HTML that is safe on our pages, whoever or whatever wrote it."""

import nh3
from markdown_it import MarkdownIt

_parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_OWN_IMAGES = "/media/images/"


def html_of(markdown: str) -> str:
    """HTML in the source stays text. The page has its own main heading, and asks no other host for an image."""
    tokens = _parser.parse(markdown)
    for token in tokens:
        if token.tag == "h1":
            token.tag = "h2"
    html = _parser.renderer.render(tokens, _parser.options, {})
    return nh3.clean(html, url_schemes={"http", "https", "mailto"}, attribute_filter=_own_images_only)


def _own_images_only(element: str, attribute: str, value: str) -> str | None:
    return None if attribute == "src" and not value.startswith(_OWN_IMAGES) else value
