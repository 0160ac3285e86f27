import gzip
import io
import json
import random
import zipfile

import openpyxl
import pytest

from ideasum.errors import InputError
from ideasum.readers import MAX_FILE_BYTES, NoFeedbackError
from tests.readers.samples import ROWS, as_csv, as_ods, as_xlsx, as_zip, read

NOISE = random.Random(0).randbytes(4000)


def encrypted_zip():
    data = bytearray(as_zip({"feedback.csv": as_csv(ROWS)}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def zip_bomb():
    out = io.BytesIO()
    with (
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a.csv", "w") as file,
    ):
        for _ in range(301):
            file.write(bytes(1_000_000))
    return out.getvalue()


def sheet_with_far_corners():
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = workbook.active["XFD1048576"] = "text"
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.csv", b"", "empty"),
        ("blank.txt", " \n\n", "empty"),
        ("header.csv", "id,text\n", "no rows"),
        ("empty.json", "[]", "no rows"),
        ("photo.png", b"\x89PNG\r\n\x1a\n" + NOISE, "not text"),
        ("noise.csv", NOISE, "not text"),
        ("packed.csv.gz", gzip.compress(NOISE, mtime=0), "not text"),
        ("login.csv", "<!DOCTYPE html><html><body>Sign in to continue</body></html>", "web page"),
        ("numbers.txt", "1\n2.5\n3\n", "no written feedback"),
        ("app.txt", "2024-03-01 10:00:00,123 INFO the worker has started\n" * 5, "log"),
        ("app.log", "the worker has started\n", "log"),
        ("trace.txt", "java.lang.Error: boom\n" + "\tat com.example.App.run(App.java:3)\n" * 4, "log"),
        ("letter.docx", as_zip({"word/document.xml": "<w/>"}), "no table"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_what_holds_no_feedback_is_told_apart(name, content, cause):
    with pytest.raises(NoFeedbackError, match=f"^Cannot read {name}: .*{cause}"):
        read(content, name)


REFUSED = {
    "cut-in-a-quote.csv": (lambda: 'id,text\n1,fine\n\n2,"it stops he', "line 4 is not closed"),
    "cut-in-a-row.csv": (lambda: as_csv(ROWS) + "r10,2024-0", "cut off"),
    "runaway-quote.csv": (lambda: 'id,text\n1,"slow\n2,fine\n3,"it is, well, ok"\n', "line 2 is not closed"),
    "shifted.csv": (lambda: "text,rating\nslow, and dear,1\nfine,5\ngood,4\n", "row 1 has 3 cells"),
    "cut.json": (lambda: '[{"text": "slow"}, {"text": "fi', "cut off"),
    "cut.jsonl": (lambda: '{"text": "slow"}\n{"text": ', "cut off"),
    "typo.json": (lambda: '[{"text": "slow"},\n{text: 1}]', "line 2, column 2"),
    "cut.xlsx": (lambda: as_xlsx(Sheet1=ROWS)[:-200], "cut off"),
    "damaged.xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + NOISE, "damaged"),
    "locked.xlsx": (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    "locked.zip": (encrypted_zip, "encrypted"),
    "two.zip": (lambda: as_zip({"a.csv": "text\nslow", "b.csv": "text\nfast"}), "several files"),
    "huge.csv": (lambda: bytes(MAX_FILE_BYTES + 1), "100,000,000 bytes"),
    "bomb.zip": (zip_bomb, "300,000,000 bytes when unpacked"),
    "corners.xlsx": (sheet_with_far_corners, "too many cells"),
    "repeats.ods": (lambda: as_ods([["slow " * 20_000]], repeats=400_000), "too many cells"),
    "tall.txt": (lambda: "slow\n" * 500_001, "500,000 rows"),
    "wide.csv": (lambda: "id,text" + ",x" * 5_000, "5,000 columns"),
    "long.csv": (lambda: "id,text\n1," + "slow " * 20_001, "row 1 has more than 100,000 characters"),
    "long.txt": (lambda: "slow " * 20_001, "100,000 characters"),
    "deep.json": (lambda: "[" * 100_000, "64 levels"),
    "many.json": (lambda: "[" + "0," * 5_000_001 + "0]", "5,000,000 JSON values"),
    "sparse.json": (lambda: json.dumps([{f"k{n % 4000}": "a"} for n in range(8000)]), "10,000,000 cells"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_damaged_or_oversized_file_is_refused_with_its_cause(name):
    make, cause = REFUSED[name]
    with pytest.raises(InputError, match=f"^Cannot read {name}: .*{cause}") as refusal:
        read(make(), name)
    assert not isinstance(refusal.value, NoFeedbackError)
