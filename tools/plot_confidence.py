"""Draw, as SVG, how many commands run unasked and how many of those are right, by threshold."""

import argparse
from pathlib import Path
from statistics import fmean

from blockworld_nlu import Interpreter, Status
from blockworld_nlu.defaults import MIN_CONFIDENCE
from blockworld_nlu.training.corpora.catalogue import read_corpus
from blockworld_nlu.training.evaluate import Score, score

_LEFT, _TOP, _WIDTH, _HEIGHT = 70, 20, 520, 280
_LEAST_UNASKED, _LEAST_RIGHT = 0.3, 0.84
_STYLES = {"dev": 'stroke="#777" stroke-dasharray="6 4"', "test": 'stroke="#1f5fd4"'}


def _point(unasked: float, right: float) -> tuple[int, int]:
    across = (unasked - _LEAST_UNASKED) / (1 - _LEAST_UNASKED)
    return round(_LEFT + _WIDTH * across), round(_TOP + _HEIGHT * (1 - right) / (1 - _LEAST_RIGHT))


def _shares(scores: list[Score], threshold: float) -> tuple[float, float]:
    ran = [s for s in scores if s.answer.status is Status.OK and s.answer.confidence >= threshold]
    return len(ran) / len(scores), fmean([s.right_source and s.right_cell for s in ran] or [1])


def _text(x: int, y: int, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'


def _axes() -> list[str]:
    parts = []
    for percent in range(round(100 * _LEAST_RIGHT), 101, 2):
        x, y = _point(_LEAST_UNASKED, percent / 100)
        parts += [f'<path d="M{x} {y}h{_WIDTH}" stroke="#ddd"/>']
        parts += [_text(x - 8, y + 4, f"{percent}%", "end")]
    for percent in range(round(100 * _LEAST_UNASKED), 101, 10):
        x, y = _point(percent / 100, _LEAST_RIGHT)
        parts += [f'<path d="M{x} {y}v-{_HEIGHT}" stroke="#ddd"/>', _text(x, y + 18, f"{percent}%")]
    upright = _text(-_TOP - _HEIGHT // 2, 18, "of those, block and cell right")
    across = _text(_LEFT + _WIDTH // 2, _TOP + _HEIGHT + 40, "commands that run unasked")
    return [*parts, across, f'<g transform="rotate(-90)">{upright}</g>']


def _curve(split: str, scores: list[Score]) -> list[str]:
    shares = (_shares(scores, step / 200) for step in range(200))
    points = " ".join("{},{}".format(*_point(*pair)) for pair in shares if pair[0] > _LEAST_UNASKED)
    x, y = _point(*_shares(scores, MIN_CONFIDENCE))
    return [
        f'<polyline points="{points}" fill="none" stroke-width="2" {_STYLES[split]}/>',
        f'<circle cx="{x}" cy="{y}" r="4"/>',
        _text(x - 8, y + 16, f"{split}, at {MIN_CONFIDENCE}", "end"),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default="data")
    data = parser.parse_args().data
    interpreter, parts = Interpreter(min_confidence=0), _axes()
    for split in _STYLES:
        parts += _curve(split, score(interpreter, read_corpus(data, "labelled", split)))
    print('<svg xmlns="http://www.w3.org/2000/svg" width="620" height="355" font-size="13"')
    print(' font-family="sans-serif"><rect width="620" height="355" fill="#fff"/>')
    print(*parts, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
