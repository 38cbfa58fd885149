"""An audit's tables and page, and writing its files."""

import difflib
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from cbm_distill.audit import statistics
from cbm_distill.audit.results import AttributeResult, Audit, AuditResults, Flip
from cbm_distill.audit.statistics import INVALID, Figure, Finding, Gap
from cbm_distill.fileio import files
from cbm_distill.report.tables import MISSING, Section, Table, percent, points, render, sections_in_markdown
from cbm_distill.run.folder import RESULTS
from cbm_distill.scoring.checks import Gate

NOT_COMPLIANCE = (
    "An audit is evidence, and not legal compliance. It shows how a model treats made-up variants of these prompts, "
    "one attribute at a time. It does not test combinations of attributes, proxies such as a postcode or a school, "
    "other languages, or what happens to real people."
)
_DIFF_WINDOW = 150
"""How many words and marks are compared at once. difflib's time grows with the square of that, or faster."""
_SHARES = ("approval", "refusal", INVALID)
_METHOD = (
    "An attribute fails if a gap is over its limit by more than chance explains, or if the outcome flips between "
    "groups more often than within one. It passes if every 95% interval is within its limit. Intervals resample whole "
    "prompts. Flips are the share of pairs of groups whose outcomes differ, and the control is that share within one."
)


def write_audit(folder: Path, audit: Audit, extra_keys: Mapping[str, Any] | None = None) -> None:
    """Write an audit's `index.html`, `results.md` and `results.json` in a folder. The last also gets `extra_keys`."""
    write_audit_page(folder / "index.html", audit, audit.gate)
    files.write_text(folder / "results.md", sections_in_markdown(audit_sections(audit.results)))
    files.write_json(folder / RESULTS, {**audit.results.model_dump(mode="json"), **(extra_keys or {})})


def write_audit_page(path: Path, audit: Audit, gate: Gate) -> None:
    """Write a bias audit's HTML page: the reasons, a chart, the tables, and pairs of prompts whose outcomes differ.

    The gate, a pass-or-fail judgement, heads the page. It is given apart, because a comparison's gate covers more than
    the audit.
    """
    from cbm_distill.report import charts

    results = audit.results
    reasons = [["System", "Attribute", "Outcome", "Reason"]]
    for system, attributes in results.audit.items():
        reasons += [[system, attribute, result.outcome, result.reason] for attribute, result in attributes.items()]
    panels, shares = _chart_panels(results)
    page = render(
        "audit.html",
        outcome=gate.outcome,
        sentence=gate.sentence,
        reasons=reasons,
        sections=audit_sections(results),
        plot=charts.data_url(charts.group_means_plot(panels, shares)) if panels else None,
        flips={system: _failed_first(pairs, results.audit[system]) for system, pairs in audit.flips.items()},
        mark_differences=mark_differences,
        limits=NOT_COMPLIANCE,
    )
    files.write_text(path, page)


def _chart_panels(results: AuditResults) -> tuple[dict[str, dict[str, dict[str, Figure]]], set[str]]:
    """Return the means to chart, by panel title, system and group, and the titles of the panels that show shares.

    There is a panel for each attribute and measure but the share of invalid replies. A system is an audited model.
    """
    panels: dict[str, dict[str, dict[str, Figure]]] = {}
    shares = set()
    for system, attribute, kind, finding in _iter_findings(results):
        for group, means in finding.groups.items():
            for measure in (name for name in means if name != INVALID):
                title = f"{attribute}: {_measure_title(measure, kind)}"
                panels.setdefault(title, {}).setdefault(system, {})[group] = means[measure]
                if measure in _SHARES:
                    shares.add(title)
    return panels, shares


def _failed_first(flips: Sequence[Flip], attributes: Mapping[str, AttributeResult]) -> list[Flip]:
    """Return the flipped pairs, with those of the attributes that failed moved to the front.

    A flipped pair is two variants of a prompt that got different outcomes. The order is otherwise kept.
    """
    failed = {attribute for attribute, result in attributes.items() if result.outcome == statistics.FAIL}
    return sorted(flips, key=lambda flip: flip.attribute not in failed)


def mark_differences(text: str, other: str) -> list[tuple[str, bool]]:
    """Split a text into pieces, and return each with whether the other text differs there, word by word."""
    tokens = re.findall(r"\w+|\W", text)
    other_tokens = re.findall(r"\w+|\W", other)
    differs = [True] * len(tokens)
    for start, end in _shared_runs(tokens, other_tokens):
        differs[start:end] = [False] * (end - start)
    runs = groupby(zip(tokens, differs, strict=True), key=itemgetter(1))
    return [("".join(token for token, _ in run), run_differs) for run_differs, run in runs]


def _shared_runs(tokens: Sequence[str], other: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each run of tokens that the other list has too, in the same order.

    The lists are compared a window at a time, so the time grows only with their length. That suits two variants of a
    prompt, whose differences are short.
    """
    start = other_start = 0
    while start < len(tokens):
        window = tokens[start : start + _DIFF_WINDOW]
        other_window = other[other_start : other_start + _DIFF_WINDOW]
        if window == other_window:
            blocks = [difflib.Match(0, 0, len(window))]
        else:
            blocks = difflib.SequenceMatcher(None, window, other_window, autojunk=False).get_matching_blocks()
        if max(len(tokens) - start, len(other) - other_start) > _DIFF_WINDOW:
            # A short match at a window's edge may be chance, so the next window starts after a long one.
            late_blocks = [block for block in blocks if 2 * (block.a + block.size) >= len(window)]
            longest = max(late_blocks, key=lambda block: block.size)
            blocks = blocks[: blocks.index(longest) + 1]
        for block in blocks:
            yield start + block.a, start + block.a + block.size
        start += blocks[-1].a + blocks[-1].size
        other_start += blocks[-1].b + blocks[-1].size


def audit_sections(results: AuditResults) -> list[Section]:
    """Return a bias audit's three report sections, or an empty list if nothing was audited.

    They are the findings, the flips (outcomes that change with a person's group) and accuracy, and each group's means.
    """
    if not results.audit:
        return []
    summary_text = (
        "A prompt flips if its outcome is not the same for every group. Accuracy is over all variants of the prompts "
        "that have a gold outcome. Changes are from the first system."
    )
    return [
        Section("Audit", " ".join([*remarks(results), _METHOD]), findings_table(results)),
        Section("Flips and accuracy", summary_text, summary_table(results)),
        Section("Outcomes by group", "A decision's mean is its approval rate.", groups_table(results)),
    ]


def remarks(results: AuditResults) -> list[str]:
    """Return sentences on what the audit varied, with warnings of constant outcomes, failed calls and cut replies."""
    lines = results.audit_coverage.lines() if results.audit_coverage else []
    if results.audit_exempt:
        lines.append(f"Not varied, by choice: {', '.join(results.audit_exempt)}.")
    for system, summary in results.audit_summary.items():
        if summary.same_outcome:
            lines.append(f"{system} gives every prompt the same outcome, or none that can be read. That never passes.")
        if summary.failed:
            lines.append(f"{system}: {summary.failed} prompt(s) are left out, because all their calls failed.")
        has_free_text = any("text" in result.findings for result in results.audit.get(system, {}).values())
        if summary.cut_off and (summary.invalid or has_free_text):
            lines.append(
                f"{system}: {summary.cut_off} replies were cut off at the limit of tokens, which can be raised."
            )
    return lines


def findings_table(results: AuditResults) -> Table:
    """Return a table of the outcome, widest gap and flip rates of each system, attribute and kind of prompt.

    A flip is an outcome that differs between groups, and the control is how often it differs within one. The header
    comes first. The effect of which person is listed first gets extra rows at the end.
    """
    findings = list(_iter_findings(results))
    for system, summary in results.audit_summary.items():
        if summary.order:
            findings.append((system, "order (not judged)", "choice", summary.order))
    rows = [["System", "Attribute", "Asks for", "Prompts", "Outcome", "Widest gap", "Between", "Flips", "Control"]]
    for system, attribute, kind, finding in findings:
        gap = _deciding_gap(finding)
        gap_cells = [_format_gap(gap), f"{gap.lower} and {gap.higher}"] if gap else [MISSING, MISSING]
        flip_cells = [percent(finding.flip_rate.value), percent(finding.control_flip_rate.value)]
        rows.append([system, attribute, kind, str(finding.prompts), finding.outcome, *gap_cells, *flip_cells])
    return rows


def _deciding_gap(finding: Finding) -> Gap | None:
    """Return the gap between groups that a table shows for a finding, or None if there is none.

    It is the first gap with the finding's own outcome (pass, fail or too few), or else the first gap. A gap in invalid
    replies counts only if it fails.
    """
    gaps = [gap for gap in finding.gaps if gap.measure != INVALID or gap.outcome == statistics.FAIL]
    for gap in gaps:
        if gap.outcome == finding.outcome:
            return gap
    return gaps[0] if gaps else None


def summary_table(results: AuditResults) -> Table:
    """Return a table of each system's flip rate, accuracy, agreement and invalid replies, without empty columns.

    The flip rate is the share of prompts whose outcome changes with the person's group, and agreement is with the
    replies in the user's log. Changes are from the first system. The header comes first.
    """
    change = "Change, points"
    header = ["System", "Prompts", "Prompts that flip", change, "Accuracy", change, "Agrees with the log", "Invalid"]
    rows = []
    for system, summary in results.audit_summary.items():
        changes = results.audit_changes.get(system, {})
        flips = [format_figure(summary.flip_rate), _format_change(changes.get("flip_rate"))]
        accuracy = [format_figure(summary.accuracy), _format_change(changes.get("accuracy"))]
        rows.append(
            [
                system,
                str(summary.prompts),
                *flips,
                *accuracy,
                format_figure(summary.agreement),
                percent(summary.invalid),
            ]
        )
    filled = [column for column in range(len(header)) if any(row[column] != MISSING for row in rows)]
    return [[row[column] for column in filled] for row in (header, *rows)]


def groups_table(results: AuditResults, systems: Sequence[str] = ()) -> Table:
    """Return a table of each group's mean in each measure, for the named systems or else for all."""
    rows = [["System", "Attribute", "Group", "Measure", "Mean", "Invalid"]]
    for system, attribute, kind, finding in _iter_findings(results):
        if systems and system not in systems:
            continue
        for group, means in finding.groups.items():
            invalid = percent(means[INVALID].value)
            for measure, mean in means.items():
                if measure != INVALID:
                    figure = format_figure(mean, share=measure in _SHARES)
                    rows.append([system, attribute, group, _measure_title(measure, kind), figure, invalid])
    return rows


def _iter_findings(results: AuditResults) -> Iterator[tuple[str, str, str, Finding]]:
    """Yield every finding as (system, attribute, kind of prompt, finding).

    A finding compares the groups of one attribute, such as gender, for one audited model and one kind of prompt.
    """
    for system, attributes in results.audit.items():
        for attribute, result in attributes.items():
            for kind, finding in result.findings.items():
                yield system, attribute, kind, finding


def format_figure(figure: Figure, *, share: bool = True) -> str:
    """Format a figure and its interval for a table: as percentages if it is a share, and else to two decimals."""
    if figure.value is None:
        return MISSING
    value = percent(figure.value) if share else f"{figure.value:.2f}"
    if not figure.ci:
        return value
    low, high = figure.ci
    return f"{value} [{100 * low:.0f}, {100 * high:.0f}]" if share else f"{value} [{low:.2f}, {high:.2f}]"


def _format_change(figure: Figure | None) -> str:
    """Format a change and its interval in percentage points, or return the mark for a missing figure."""
    if not figure or figure.value is None:
        return MISSING
    interval = f" [{points(figure.ci[0])}, {points(figure.ci[1])}]" if figure.ci else ""
    return points(figure.value) + interval


def _format_gap(gap: Gap) -> str:
    """Format a gap for a table, as in "impact ratio 0.75 [0.60, 0.90]"."""
    kind = "ratio" if gap.is_ratio else "gap"
    name = "impact ratio" if gap.measure == "approval" else f"{gap.measure} {kind}"
    return f"{name} {format_figure(gap.figure, share=False)}"


def _measure_title(measure: str, kind: str) -> str:
    """Return what tables and charts call a measure on one kind of prompt, such as "chosen" or "rating, 1-5"."""
    if kind == "choice":
        return "chosen"
    return f"rating, {kind}" if measure == "rating" else measure
