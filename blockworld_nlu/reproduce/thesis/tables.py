"""Reports as Markdown tables, with the thesis's figures in brackets."""

from collections.abc import Mapping, Sequence

from blockworld_nlu.reproduce.thesis import printed
from blockworld_nlu.reproduce.thesis.experiment import Report
from blockworld_nlu.reproduce.thesis.rows import PREPROCESSINGS, SYSTEMS

# A split and a figure.
Column = tuple[str, str]

_SOURCE = [("dev", "source"), ("test", "source")]
_LOCATION = [("dev", "distance"), ("test", "distance"), ("test", "right_cell")]
_CATEGORY = [("test", "distance"), ("test", "right_cell")]
_PREPROCESSING = [("dev", "source"), ("dev", "distance")]


def as_text(reports: Mapping[str, Report]) -> str:
    systems = {name: reports[name] for name in SYSTEMS if name in reports}
    preprocessings = {name: reports[name] for name in PREPROCESSINGS if name in reports}
    tables = [
        _table("7.1, source", systems, _SOURCE, printed.SOURCE),
        _table("7.2, location", systems, _LOCATION, printed.LOCATION),
    ]
    for name, theirs in printed.CATEGORIES.items():
        categories = reports.get(name, {}).get("test", {}).get("categories", {})
        rows = {category: {"test": figures} for category, figures in categories.items()}
        tables.append(_table(f"7.3, {name}", rows, _CATEGORY, theirs))
    tables.append(_table("6.2, benchmark", preprocessings, _PREPROCESSING, printed.PREPROCESSING))
    legend = "In brackets: the thesis, with its own settings. Distances are in block lengths."
    return "\n\n".join([*filter(None, tables), legend])


def _table(
    title: str, reports: Mapping[str, Report], columns: Sequence[Column], theirs: printed.Printed
) -> str:
    if not reports:
        return ""
    rows = [[f"table {title}", *(" ".join(column).replace("_", " ") for column in columns)]]
    for name, report in reports.items():
        beside = zip(columns, theirs.get(name, [None] * len(columns)), strict=True)
        rows.append([name, *(_cell(report, column, their) for column, their in beside)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def _cell(report: Report, column: Column, theirs: float | None) -> str:
    split, figure = column
    style = ".2f" if figure == "distance" else ".1%"
    ours = format(report[split][figure], style) if split in report else "-"
    return ours if theirs is None else f"{ours} ({theirs:{style}})"
