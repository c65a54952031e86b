"""CSV as a table: its separator, its header, and rows that line up with that."""

import csv
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count, islice, takewhile

from remediation.documents import check_size
from remediation.errors import BadInputError, TooLargeError
from remediation.kinds.faults import Faults

# The largest NSG that Azure allows is 2,000 rows and under 1 MB.
MAX_BYTES = 8 * 2**20
MAX_ROWS = 50_000
MAX_ROWS_ABOVE = 50
MAX_COLUMNS = 200
_WIDEST = 16_384  # a spreadsheet's last column, up to which it may pad each row
MAX_ABOVE = 2**20  # characters up to the header's end, which are read once for each separator

csv.field_size_limit(MAX_BYTES)  # one cell may list thousands of prefixes


@dataclass(frozen=True)
class Line:
    number: int
    """As a spreadsheet shows it."""
    cells: list[str]
    """Up to the last that is filled."""
    width: int

    @property
    def place(self) -> str:
        return f"row {self.number}"

    @cached_property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    @property
    def is_comment(self) -> bool:
        return self.cells[0].startswith("#")


@dataclass(frozen=True)
class Table:
    above: list[Line]
    header: Line
    _rest: Iterator[list[str]]
    _ends_whole: bool

    def below(self) -> list[Line]:
        """Those that are not empty. They can be read once."""
        lines, number = [], self.header.number
        try:
            for number, cells in enumerate(self._rest, start=self.header.number + 1):
                if len(cells) > _WIDEST:
                    raise TooLargeError(f"row {number} is past the limit of {MAX_COLUMNS} columns")
                if any(map(str.strip, cells)):
                    lines.append(_line(number, cells))
                if len(lines) > MAX_ROWS:
                    raise TooLargeError(f"it is longer than the limit of {MAX_ROWS:,} rows")
        except csv.Error:
            raise BadInputError(
                f"row {number + 1}: a quote is not closed, or has more text behind it"
            ) from None
        self._check([line for line in lines if len(line.cells) > 1 and not line.is_comment])
        return lines

    def _check(self, lines: list[Line]) -> None:
        """A cell in the wrong column, or one that is lost, can still make a valid rule."""
        header, faults = self.header, Faults()
        usual = max(header.width, min((line.width for line in lines), default=0))
        for line in lines:
            if line.width > usual or len(line.cells) > len(header.cells):
                faults.append(f"{line.place} has more cells than the header; put a list in quotes")
        short = [line for line in lines if line.width < len(header.cells)]
        if short and short == lines[-1:] and not self._ends_whole:
            faults.append(f"it is cut short: {short[0].place} breaks off")
        faults.refuse()


def find_table(text: str, is_header: Callable[[list[str]], object]) -> Table | None:
    """The separator is the one that makes a header of some row."""
    check_size(text, MAX_BYTES, " for CSV")
    stream = io.StringIO(text, newline="")
    for separator in ",;\t|":
        stream.seek(0)
        head = takewhile(lambda _: stream.tell() <= MAX_ABOVE, stream)
        rows = csv.reader(head, delimiter=separator, skipinitialspace=True)
        above: list[Line] = []
        for number, cells in enumerate(islice(rows, MAX_ROWS_ABOVE), start=1):
            line = _line(number, cells)
            if len(line.cells) <= MAX_COLUMNS and is_header(line.cells):
                # Strict, since a quote that is never closed would swallow the rows below it.
                rest = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)
                return Table(above, line, rest, text.endswith(("\n", "\r")))
            above.append(line)
    return None


def _line(number: int, cells: list[str]) -> Line:
    filled = compress(count(1), map(str.strip, cells))
    return Line(number, cells[: max(filled, default=0)], len(cells))
