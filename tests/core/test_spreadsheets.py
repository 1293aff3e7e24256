import csv
import io

import openpyxl

from backend.core.spreadsheets import csv_bytes, csv_cell_restored, xlsx_bytes

TEXTS = ["=1+1", "+966", "-5", "@home", " =A1", "'=quoted", "'tis", "#N/A", "القاهرة", 'a,"b"\nc']


def test_csv_guards_formulas_and_gives_each_text_back():
    data = csv_bytes([[*TEXTS, -5]])

    *cells, number = next(csv.reader(io.StringIO(data.decode("utf-8-sig"))))

    assert data.startswith(b"\xef\xbb\xbf")
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)
    assert [csv_cell_restored(cell) for cell in cells] == TEXTS
    assert number == "-5"


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers():
    data = xlsx_bytes({"a/b: النتائج": [TEXTS, [-5, None, "bell\x07"]]}, right_to_left=True, widths=[40])

    sheet = openpyxl.load_workbook(io.BytesIO(data)).active

    assert [(cell.value, cell.data_type) for cell in sheet[1]] == [(text, "s") for text in TEXTS]
    assert [cell.value for cell in sheet[2][:3]] == [-5, None, "bell"]
    assert sheet.sheet_view.rightToLeft
