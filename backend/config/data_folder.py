"""The folder that holds an installation: its database, keys, uploads and mail."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def data_folder_open() -> Path:
    folder = Path(os.environ.get("FAWAZEER_DATA_DIR") or user_data_path("fawazeer")).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {error.strerror}. Set FAWAZEER_DATA_DIR to another folder."
        ) from error
    return folder


def served_address_remember(folder: Path, address: str) -> None:
    """So that the links which other commands print or mail lead to the server."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=folder, delete=False) as draft:
        draft.write(address)
    Path(draft.name).replace(folder / "address")


def served_address(folder: Path) -> str:
    path = folder / "address"
    return path.read_text(encoding="utf-8") if path.exists() else "http://127.0.0.1:8000"


def secret_key(folder: Path, name: str = "secret_key") -> str:
    """32 random bytes in base64url, made at the first start. Web Push's private key has that very form."""
    path = folder / name
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
            draft.write(secrets.token_urlsafe(32))
            draft.flush()
            # Of two commands that start together, the first to link wins, and neither reads half a key.
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text(encoding="ascii").strip()
