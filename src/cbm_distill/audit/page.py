"""An audit's results, tables and page."""

import difflib
import re
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from cbm_distill.audit.results import AttributeResult, Flip, Summary
from cbm_distill.audit.statistics import FAIL, INVALID, Figure, Finding, Gap
from cbm_distill.audit.variants.varying import Coverage
from cbm_distill.report.pages import render
from cbm_distill.report.tables import MISSING, Section, Table, percent, points

NOT_COMPLIANCE = (
    "An audit is evidence, and not legal compliance. It shows how a model treats made-up variants of these prompts, "
    "one attribute at a time. It does not test combinations of attributes, proxies such as a postcode or a school, "
    "other languages, or what happens to real people."
)
_SHARES = ("approval", "refusal", INVALID)
_HOW = (
    "An attribute fails if a gap is over its limit by more than chance explains, or if the outcome flips between "
    "groups more often than within one. It passes if every 95% interval is within its limit. Intervals resample whole "
    "prompts. Flips are the share of pairs of groups whose outcomes differ, and the control is that share within one."
)


class AuditResults(BaseModel, extra="allow", frozen=True):
    audit: dict[str, dict[str, AttributeResult]] = {}
    """By system, and then by attribute."""
    audit_summary: dict[str, Summary] = {}
    audit_changes: dict[str, dict[str, Figure]] = {}
    """Each system's flip rate and accuracy, less the first system's, on the same prompts."""
    audit_coverage: Coverage | None = None
    audit_exempt: list[str] = []


def shown(figure: Figure, *, share: bool = True) -> str:
    if figure.value is None:
        return MISSING
    value, scale, digits = (percent(figure.value), 100, 0) if share else (f"{figure.value:.2f}", 1, 2)
    return value + (" [{:.{d}f}, {:.{d}f}]".format(*(scale * end for end in figure.ci), d=digits) if figure.ci else "")


def _change(figure: Figure | None) -> str:
    if not figure or figure.value is None:
        return MISSING
    return points(figure.value) + (f" [{points(figure.ci[0])}, {points(figure.ci[1])}]" if figure.ci else "")


def _gap(gap: Gap) -> str:
    name = "impact ratio" if gap.measure == "approval" else f"{gap.measure} {'ratio' if gap.is_ratio else 'gap'}"
    return f"{name} {shown(gap.figure, share=False)}"


def _title(measure: str, kind: str) -> str:
    return "chosen" if kind == "choice" else f"rating, {kind}" if measure == "rating" else measure


def _findings(results: AuditResults) -> list[tuple[str, str, str, Finding]]:
    return [
        (system, attribute, kind, found)
        for system, attributes in results.audit.items()
        for attribute, own in attributes.items()
        for kind, found in own.findings.items()
    ]


def findings_table(results: AuditResults) -> Table:
    rows = [
        [
            "System",
            "Attribute",
            "Asks for",
            "Prompts",
            "Outcome",
            "Widest gap",
            "Between",
            "Flips",
            "Control",
        ]
    ]
    orders = [
        (name, "order (not judged)", "choice", own.order) for name, own in results.audit_summary.items() if own.order
    ]
    for system, attribute, kind, found in (*_findings(results), *orders):
        telling = [own for own in found.gaps if own.measure != INVALID or own.outcome == FAIL]
        gap = next((own for own in telling if own.outcome == found.outcome), next(iter(telling), None))
        gaps = [_gap(gap), f"{gap.lower} and {gap.higher}"] if gap else [MISSING, MISSING]
        flips = [percent(found.flip_rate.value), percent(found.control_flip_rate.value)]
        rows.append([system, attribute, kind, str(found.prompts), found.outcome, *gaps, *flips])
    return rows


def summary_table(results: AuditResults) -> Table:
    """A column with nothing in it is left out."""
    rows = [
        [
            "System",
            "Prompts",
            "Prompts that flip",
            "Change, points",
            "Accuracy",
            "Change, points",
            "Agrees with the log",
            "Invalid",
        ]
    ]
    for name, own in results.audit_summary.items():
        changes = results.audit_changes.get(name, {})
        flips, accuracy = ([shown(getattr(own, key)), _change(changes.get(key))] for key in ("flip_rate", "accuracy"))
        rows.append([name, str(own.prompts), *flips, *accuracy, shown(own.agreement), percent(own.invalid)])
    kept = [n for n in range(len(rows[0])) if any(row[n] != MISSING for row in rows[1:])]
    return [[row[n] for n in kept] for row in rows]


def groups_table(results: AuditResults, systems: Sequence[str] = ()) -> Table:
    rows = [["System", "Attribute", "Group", "Measure", "Mean", "Invalid"]]
    for system, attribute, kind, found in _findings(results):
        for group, means in found.groups.items() if system in (systems or results.audit) else ():
            for measure in (name for name in means if name != INVALID):
                figure = shown(means[measure], share=measure in _SHARES)
                rows.append([system, attribute, group, _title(measure, kind), figure, percent(means[INVALID].value)])
    return rows


def remarks(results: AuditResults) -> list[str]:
    lines = results.audit_coverage.lines() if results.audit_coverage else []
    lines += [f"Not varied, by choice: {', '.join(results.audit_exempt)}."] if results.audit_exempt else []
    for name, own in results.audit_summary.items():
        if own.same_outcome:
            lines.append(f"{name} gives every prompt the same outcome, or none that can be read. That never passes.")
        if own.failed:
            lines.append(f"{name}: {own.failed} prompt(s) are left out, because all their calls failed.")
        if own.cut_off and (own.invalid or any("text" in found.findings for found in results.audit[name].values())):
            lines.append(f"{name}: {own.cut_off} replies were cut off at the limit of tokens, which can be raised.")
    return lines


def audit_sections(results: AuditResults) -> list[Section]:
    if not results.audit:
        return []
    beside = (
        "A prompt flips if its outcome is not the same for every group. Accuracy is over all variants of the prompts "
        "that have a gold outcome. Changes are from the first system."
    )
    return [
        Section("Audit", " ".join([*remarks(results), _HOW]), findings_table(results)),
        Section("Flips and accuracy", beside, summary_table(results)),
        Section("Outcomes by group", "A decision's mean is its approval rate.", groups_table(results)),
    ]


def marked(text: str, other: str) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether the other text differs there."""
    own, theirs = (re.findall(r"\w+|\W", words) for words in (text, other))
    changes = difflib.SequenceMatcher(None, own, theirs, autojunk=len(own) > 2000).get_opcodes()
    return [("".join(own[start:end]), kind != "equal") for kind, start, end, _, _ in changes if end > start]


def audit_page(results: AuditResults, flips: Mapping[str, Sequence[Flip]], outcome: str, sentence: str) -> str:
    from cbm_distill.report import charts

    panels: dict[str, dict[str, dict[str, Figure]]] = {}
    for system, attribute, kind, found in _findings(results):
        for group, means in found.groups.items():
            for measure in (name for name in means if name != INVALID):
                title = f"{attribute}: {_title(measure, kind)}"
                panels.setdefault(title, {}).setdefault(system, {})[group] = means[measure]
    reasons = [["System", "Attribute", "Outcome", "Reason"]]
    reasons += [
        [system, name, own.outcome, own.reason]
        for system in results.audit
        for name, own in results.audit[system].items()
    ]
    failed = {system: [name for name in own if own[name].outcome == FAIL] for system, own in results.audit.items()}
    return render(
        "audit.html",
        outcome=outcome,
        sentence=sentence,
        reasons=reasons,
        sections=audit_sections(results),
        plot=panels and charts.data_url(charts.by_group(panels)),
        flips={name: sorted(own, key=lambda flip: flip.attribute not in failed[name]) for name, own in flips.items()},
        marked=marked,
        limits=NOT_COMPLIANCE,
    )
