"""A search for the best car, in words and as JSON. The window and the command both use it, so it needs no Qt."""

from typing import Any

from core.burning_rubber.builds.space import RaceBuilds
from core.burning_rubber.house_rules import CHOICES
from core.burning_rubber.reporting.presets import rules_title
from core.lab.search import BestBuild, SearchProgress
from core.lab.tally import RaceRecord

STAGES = {"scouting": "scouting for good parts", "heats": "running the heats", "measuring": "measuring the winners"}


def conditions(builds: RaceBuilds, seed: int) -> str:
    circuits = builds.circuits
    where = circuits[0].name if len(circuits) == 1 else f"{len(circuits)} tracks"
    return f"{rules_title(builds.rules)}: {where}, {len(builds.builds):,} builds, seed {seed}"


def share_words(record: RaceRecord) -> str:
    """Such as "31% (23 to 41%)"."""
    if not record.starts:
        return "not measured"
    low, high = record.interval
    return f"{record.score:.0%} ({low * 100:.0f} to {high:.0%})"


def verdict(builds: RaceBuilds, progress: SearchProgress) -> tuple[str, str]:
    """A headline, and a line to go under it."""
    if not progress.findings:
        return "Too early to tell", "Builds race each other first, to show which parts are worth their dice."
    best = progress.findings[0]
    name = f"{builds.car(best.build).name}, the {best.kind} build"
    if not all(finding.record.starts for finding in progress.findings):
        return f"Best so far: {name}", "No build has been measured against the shipped cars yet."
    fair = f"A fair share is {1 / builds.seats:.0%}."
    headline = f"Best overall: {name}, wins {share_words(best.record)}"
    highest = max(progress.findings, key=lambda finding: finding.record.score)
    if highest is best:
        return headline, f"It was picked before it was measured, and no other build won more. {fair}"
    luck = "which luck could explain" if _within_luck(highest.record, best.record) else "and is probably the better car"
    other = f"The {highest.kind} build then won {highest.record.score:.0%}, {luck}."
    return headline, f"It was picked before it was measured. {other} {fair}"


def _within_luck(one: RaceRecord, other: RaceRecord) -> bool:
    return (one.score - other.score) ** 2 <= one.margin**2 + other.margin**2


def report(builds: RaceBuilds, progress: SearchProgress, seed: int) -> dict[str, Any]:
    """What `floorit search --json` prints."""
    highest = max((finding.record.score for finding in progress.findings), default=0.0)
    return {
        "ok": True,
        "seed": seed,
        "tracks": [circuit.name for circuit in builds.circuits],
        "rules": {key: builds.rules.value(key) for key in CHOICES},
        "legal_builds": len(builds.builds),
        "races": progress.done,
        "complete": progress.done == progress.races,
        "best": progress.findings[0].kind if progress.findings else None,
        "builds": [_entry(builds, finding, highest) for finding in progress.findings],
    }


def _entry(builds: RaceBuilds, finding: BestBuild, highest: float) -> dict[str, Any]:
    build = builds.builds[finding.build]
    record = finding.record
    return {
        "kind": finding.kind,
        "name": builds.car(finding.build).name,
        "parts": [
            {"role": part.role.value}
            | ({"die": f"d{part.sides}"} if part.role.color else {})
            | ({"range": part.range} if part.role == "ranged" else {})
            for part in build.parts
        ],
        "whites": build.whites,
        "off_road": build.off_road,
        "measured": record.report() | {"behind": round(highest - record.score, 6)} if record.starts else None,
    }
