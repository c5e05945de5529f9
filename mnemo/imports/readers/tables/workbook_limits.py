"""Measuring a workbook before it is opened.

The reader builds each sheet as a full rectangle, with a copy of each shared or repeated text. A
file of a few kilobytes can so ask for more memory than there is, which ends the whole process.
"""

import io
import re
import zipfile
import zlib
from collections import Counter
from xml.parsers import expat

from mnemo.errors import LimitExceeded
from mnemo.imports.readers.tables.cells import MAX_CELLS, check_size, too_large_error
from mnemo.imports.readers.tables.unreadable import Unreadable

MAX_UNPACKED_BYTES = 48 << 20
_MAX_PARTS = 1000
_MAX_ELEMENTS = 3 * MAX_CELLS
MAX_CHARACTERS = 32 << 20
_REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,9})")
_ODS_CELLS = ("table-cell", "covered-table-cell")


def measured_copy(data: bytes) -> bytes:
    """Check a workbook's size, and return a copy that is safe to open.

    The parts that hold cells, in a new archive, so that only what was measured is read.
    """
    copy, checker = io.BytesIO(), _SizeChecker()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
            parts = {
                part.filename: part
                for part in packed.infolist()
                if part.filename.lower().endswith((".xml", ".rels")) or part.filename == "mimetype"
            }
            size = sum(part.file_size for part in parts.values())
            if size > MAX_UNPACKED_BYTES or len(parts) > _MAX_PARTS:
                raise LimitExceeded(
                    f"the workbook unpacks to over {MAX_UNPACKED_BYTES >> 20} MiB or "
                    f"{_MAX_PARTS:,} parts; copy the table that matters to a new file."
                )
            for name, part in parts.items():
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile
                with packed.open(part) as file:
                    content = file.read(part.file_size)
                if name == "mimetype":
                    content = content[:100]
                elif content:
                    checker.measure(content)
                plain.writestr(name, content)
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        RuntimeError,
        ValueError,
        LookupError,
    ):
        raise Unreadable("damaged_workbook") from None
    return copy.getvalue()


class _SizeChecker:
    """Follows the cells of both formats, and raises as soon as a limit is passed."""

    def __init__(self) -> None:
        self._elements = self._cells_before = self._characters = 0
        self._row = self._column = self._height = self._width = 0
        self._rows_at_once = self._columns_at_once = 1
        self._shared_lengths: Counter[int] = Counter()
        self._shared_uses: Counter[int] = Counter()
        self._shared = -1
        self._reading = ""

    def measure(self, part: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._refuse_entities
        self._new_sheet()
        self._shared = -1
        parser.Parse(part, True)
        self._count(sum(self._shared_lengths[n] * uses for n, uses in self._shared_uses.items()), 0)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > _MAX_ELEMENTS:
            raise too_large_error("the workbook has too many cells")
        if ":" in name:
            name = name.rpartition(":")[2]
            attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if name == "c":
            self._move_to(attributes.get("r"))
            self._reading = "index" if attributes.get("t") == "s" else "cell"
        elif name in ("v", "is", "f"):
            self._fill()
        elif name == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
        elif name == "si":
            self._shared, self._reading = self._shared + 1, "shared"
        elif name in ("sst", "mergeCells"):
            # Room is set aside for as many items as these announce.
            if int(attributes.get("uniqueCount" if name == "sst" else "count", 0)) > MAX_CELLS:
                raise too_large_error("the workbook announces too many cells")
        else:
            self._start_in_ods(name, attributes)

    def _start_in_ods(self, name: str, attributes: dict[str, str]) -> None:
        """Count an ODS element.

        Empty cells and rows repeat to the sheet's edge in any ODS file, and cost nothing.
        """
        if name == "table":
            self._new_sheet()
        elif name == "table-row":
            self._rows_at_once = _repeats(attributes, "number-rows-repeated")
            self._row, self._column = self._row + self._rows_at_once, 0
        elif name in _ODS_CELLS:
            self._columns_at_once = _repeats(attributes, "number-columns-repeated")
            self._column, self._reading = self._column + self._columns_at_once, "cell"
            if values := [v for k, v in attributes.items() if "value" in k or k == "formula"]:
                self._fill()
                self._count(0, sum(map(len, values)))
        elif name == "s":
            self._count(0, _repeats(attributes, "c"))

    def _text(self, text: str) -> None:
        if self._reading == "index" and text.strip().isdecimal():
            self._shared_uses[int(text)] += 1
        elif self._reading == "shared":
            self._shared_lengths[self._shared] += len(text)
        elif self._reading == "cell" and not text.isspace():
            self._count(0, len(text))

    def _move_to(self, reference: str | None) -> None:
        if reference is None:
            self._column += 1
            return
        found = _REFERENCE.fullmatch(reference)
        if found is None:
            raise too_large_error("the workbook has a cell beyond the edge of its sheet")
        self._row, self._column = int(found[2]), 0
        for letter in found[1].upper():
            self._column = self._column * 26 + ord(letter) - ord("@")

    def _fill(self) -> None:
        if self._row > self._height or self._column > self._width:
            self._height, self._width = max(self._height, self._row), max(self._width, self._column)
            check_size(self._height, self._width)
            if self._cells_before + self._height * self._width > MAX_CELLS:
                raise too_large_error("the workbook's sheets have too many cells between them")

    def _count(self, shared: int, in_this_cell: int) -> None:
        self._characters += in_this_cell * self._rows_at_once * self._columns_at_once
        if self._characters + shared > MAX_CHARACTERS:
            raise too_large_error(f"the workbook's cells hold over {MAX_CHARACTERS:,} characters")

    def _new_sheet(self) -> None:
        self._cells_before += self._height * self._width
        self._row = self._column = self._height = self._width = 0
        self._rows_at_once = self._columns_at_once = 1
        self._reading = ""

    @staticmethod
    def _refuse_entities(*_: object) -> None:
        raise ValueError("no spreadsheet declares entities")


def _repeats(attributes: dict[str, str], name: str) -> int:
    times = int(attributes.get(name, 1))
    if times < 0:
        raise ValueError("a negative number of repeats")
    return max(times, 1)
