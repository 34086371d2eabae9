#!/usr/bin/env python3
"""Rewrite the tables and the chart of docs/benchmarks.md from the JSON of ricochet-bench."""

import argparse
import json
import math
import re
import statistics
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

BASELINES = ("level-bfs", "distance-bfs")
TUNED = ("slide-table", "bitboard")
VARIANTS = BASELINES + TUNED
COLOURS = {"slide-table": "#c4690f", "bitboard": "#1f6fc4"}


@dataclass(frozen=True)
class Row:
    """Microseconds a board on one workload, by variant."""

    name: str
    times: dict[str, float]

    def speedup(self, variant: str) -> float:
        """Compare a variant with the faster baseline."""
        return min(self.times[baseline] for baseline in BASELINES) / self.times[variant]


def read_times(path: Path) -> dict[str, float]:
    """Give the least CPU time of each benchmark, as noise only adds, in order of registration."""
    runs = json.loads(path.read_text(encoding="utf-8"))["benchmarks"]
    samples = defaultdict(list)
    for run in sorted(runs, key=lambda run: int(run["family_index"])):
        if run.get("error_occurred"):
            sys.exit(f"{path}: {run['run_name']}: {run['error_message']}")
        if run["run_type"] == "iteration":
            samples[run["run_name"]].append(run["cpu_time"])
    return {name: min(times) for name, times in samples.items()}


def rows_of(times: dict[str, float], group: str) -> list[Row]:
    """Collect the benchmarks named GROUP/VARIANT/WORKLOAD."""
    prefix = f"{group}/{VARIANTS[0]}/"
    names = [name.removeprefix(prefix) for name in times if name.startswith(prefix)]
    return [Row(name, {v: times[f"{group}/{v}/{name}"] for v in VARIANTS}) for name in names]


def mean_row(name: str, rows: Sequence[Row]) -> tuple[str, ...]:
    """Give the cells of a row of geometric means."""
    means = (statistics.geometric_mean(row.speedup(v) for row in rows) for v in TUNED)
    return (f"**{name}**", *[""] * len(VARIANTS), *(f"**{figure(mean)}x**" for mean in means))


def figure(value: float) -> str:
    """Round to three digits, but to no more than two decimals."""
    return f"{value:.{min(2, max(0, 2 - math.floor(math.log10(value))))}f}"


def table(title: str, rows: Sequence[Row], footers: Sequence[Sequence[str]] = ()) -> str:
    """Lay out times and speed-ups in Markdown."""
    header = [title, *VARIANTS, *(f"{variant} speed-up" for variant in TUNED)]
    body = [
        [
            f"`{row.name}`",
            *(figure(row.times[variant]) for variant in VARIANTS),
            *(f"{figure(row.speedup(variant))}x" for variant in TUNED),
        ]
        for row in rows
    ]
    rule = ["---", *["---:"] * (len(header) - 1)]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in [header, rule, *body, *footers])


def chart(rows: Sequence[Row]) -> str:
    """Draw the speed-ups as bars that start from 1x on a logarithmic axis."""
    one, decade, top, pitch = 270, 140, 62, 30
    bottom = top + pitch * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="760" height="{bottom + 32}" '
        'font-family="sans-serif" font-size="12" fill="#24292f">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="16" y="24" font-size="15" font-weight="bold">'
        "Speed-up over the faster baseline at 100x100 (logarithmic scale)</text>",
    ]
    for power in range(-1, 4):
        x = one + decade * power
        stroke = "#dde1e6" if power else "#24292f"
        parts.append(f'<path d="M{x} {top - 4}V{bottom}" stroke="{stroke}"/>')
        parts.append(f'<text x="{x}" y="{bottom + 18}" text-anchor="middle">{10**power}x</text>')
    for index, row in enumerate(rows):
        parts.append(f'<text x="16" y="{top + pitch * index + 16}">{row.name}</text>')
    for series, variant in enumerate(TUNED):
        parts.append(f'<g fill="{COLOURS[variant]}">')
        parts.append(f'<text x="{16 + 110 * series}" y="45">&#9632; {variant}</text>')
        for index, row in enumerate(rows):
            y = top + pitch * index + 12 * series
            length = round(decade * math.log10(row.speedup(variant)))
            parts.append(f'<path d="M{one} {y}h{length}v11H{one}z"/>')
            parts.append(
                f'<text x="{one + max(length, 0) + 5}" y="{y + 10}" font-size="11">'
                f"{figure(row.speedup(variant))}x</text>"
            )
        parts.append("</g>")
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    """Replace what stands between the markers of the page, and the chart beside it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="--benchmark_out of an unfiltered run")
    parser.add_argument("--docs", type=Path, default=Path(__file__).parents[1] / "docs")
    arguments = parser.parse_args()
    try:
        times = read_times(arguments.results)
        floor, solve, sizes = times["floor"], rows_of(times, "solve"), rows_of(times, "size")
    except KeyError as missing:
        sys.exit(f"{arguments.results}: {missing} is missing; run ricochet-bench without a filter")

    far = [row for row in solve if row.name.startswith("far-")]
    means = [mean_row("geometric mean, all", solve), mean_row("geometric mean, `far-*`", far)]
    blocks = {
        "workloads": table("Workload", solve, means) + f"\nThe floor is {figure(floor)} µs.\n",
        "sizes": table("Size", sizes),
    }
    page = arguments.docs / "benchmarks.md"
    text = page.read_text(encoding="utf-8")
    for name, block in blocks.items():
        between = re.compile(f"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
        text = between.sub(f"\n{block}\n", text, count=1)
    page.write_text(text, encoding="utf-8")
    (arguments.docs / "benchmarks.svg").write_text(chart(solve), encoding="utf-8")


if __name__ == "__main__":
    main()
