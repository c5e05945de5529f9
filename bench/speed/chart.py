"""An SVG bar for each figure that has a target. A bar that crosses the line is a miss."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape

from bench.speed.figure import Figure

_WIDTH, _LINE_HEIGHT, _TOP = 800, 19, 34
_BARS_START, _TARGET_WIDTH = 400, 260
_MAX_BAR = 1.35
_MET, _MISSED, _INK = "#2a7f62", "#b3401f", "#1f2328"


def chart(parts: Mapping[str, Sequence[Figure]]) -> str:
    lines = list(_lines(parts))
    height, target = _TOP + _LINE_HEIGHT * (len(lines) + 1), _BARS_START + _TARGET_WIDTH
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" role="img" '
            f'font-family="system-ui, sans-serif" font-size="12" fill="{_INK}">',
            "<title>Each result as a share of what its target allows</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            f'<path d="M{target} {_TOP - 6}V{height - 8}" stroke="{_INK}" stroke-dasharray="3"/>',
            f'<text x="{target}" y="{_TOP - 12}" text-anchor="middle">the target</text>',
            *(
                f'<g transform="translate(0 {_TOP + _LINE_HEIGHT * number})">{line}</g>'
                for number, line in enumerate(lines, start=1)
            ),
            "</svg>\n",
        ]
    )


def _lines(parts: Mapping[str, Sequence[Figure]]) -> Iterator[str]:
    for title, figures in parts.items():
        if bars := [_bar(each.measure, each.used) for each in figures if each.used is not None]:
            yield f'<text x="12" font-weight="bold">{escape(title)}</text>'
            yield from bars


def _bar(measure: str, used: float) -> str:
    length = round(min(used, _MAX_BAR) * _TARGET_WIDTH)
    return (
        f'<text x="24">{escape(measure.replace("`", ""))}</text>'
        f'<rect x="{_BARS_START}" y="-11" width="{max(length, 1)}" height="13" '
        f'fill="{_MET if used <= 1 else _MISSED}"/>'
        f'<text x="{_BARS_START + length + 5}" stroke="#fff" stroke-width="4" '
        f'paint-order="stroke">{used:.0%}</text>'
    )
