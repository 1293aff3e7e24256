"""A backup is one zip file that any later release restores into either database.

manifest.json        the format's version, the applied migrations, and each table's columns and row count
tables/NAME.jsonl    a JSON list for each row
uploads/…            images and other uploaded files
keys/NAME            the secret keys
"""

FORMAT = "fawazeer-backup"
VERSION = 1
MANIFEST = "manifest.json"
TABLES = "tables/"
UPLOADS = "uploads/"
KEYS = "keys/"
