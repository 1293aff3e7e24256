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
