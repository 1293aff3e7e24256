"""`import --dry-run` on 5,000 rows and on 50,000, each read and checked. The memory is that of the largest process."""

import tempfile
from contextlib import closing
from itertools import islice

from backend.core.spreadsheets import xlsx_bytes
from benchmarks.pipeline import HEADER, invented_rows, measure, save
from tests.installation import Installation


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Installation(folder, DATABASE_URL="")) as fawazeer:
        fawazeer.run("init")
        for count in (5000, 50_000):
            rows = [HEADER, *islice(invented_rows(), count)]
            workbook = fawazeer.folder / "bank.xlsx"
            workbook.write_bytes(xlsx_bytes({"Questions": rows}, right_to_left=True, widths=[]))
            for kind, file in [("CSV", save(fawazeer.folder / "bank.csv", rows)), ("xlsx", str(workbook))]:
                measure(fawazeer, f"{count:,} rows of {kind}", "import", file, "--site", "ar", "--dry-run")


if __name__ == "__main__":
    main()
