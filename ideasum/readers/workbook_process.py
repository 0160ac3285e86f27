"""A program that takes a workbook on standard input and prints its visible sheets as JSON Lines.

A few kilobytes of spreadsheet can ask calamine for gigabytes, and it then aborts its process. So it gets a process of
its own. Each line is a sheet's name, or a row of that sheet.
"""

import io
import json
import sys

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

ENCRYPTED = 3
DAMAGED = 4
TOO_LARGE = 5
_MEMORY = 1_200_000_000


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def _print_sheets(data: bytes) -> None:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for sheet in workbook.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            print(json.dumps(sheet.name))
            cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            for row in cells.iter_rows() if cells.start else ():
                if any(value != "" for value in row):
                    print(json.dumps([_cell(value) for value in row]))


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        inherited = resource.getrlimit(resource.RLIMIT_AS)[0]
        most = _MEMORY if inherited == resource.RLIM_INFINITY else min(inherited, _MEMORY)
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        _print_sheets(sys.stdin.buffer.read())
    except PasswordError:
        sys.exit(ENCRYPTED)
    except BaseException as error:  # a panic in Rust is no Exception
        sys.exit(TOO_LARGE if isinstance(error, MemoryError) or "limit exceeded" in str(error) else DAMAGED)
