from functools import lru_cache


@lru_cache(maxsize=256)
def qr_code_url(text: str) -> str:
    """A `data:` address of an SVG image, dark on white, that scales to its box."""
    import segno

    return segno.make_qr(text, error="m").svg_data_uri(omitsize=True, light="#fff", border=2)
