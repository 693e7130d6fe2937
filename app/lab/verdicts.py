"""What the figures come to, in plain words. Nothing is called a difference while chance could explain it."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from core.burning_rubber.reporting.narration import count, listed, ordinal
from core.burning_rubber.reporting.statistics import FATES, INCIDENTS
from core.lab.tally import Histogram, RaceRecord, Tally
from core.track.file import MAX_LAPS

ENOUGH = 50  # races before any verdict: with fewer, a share near a half is unsure by 14 points or more
GOOD_LENGTH = (8, 25)  # rounds
_FINISHERS = 0.5  # a race is cruel if fewer of the cars finish,
_CRASHERS = 0.2  # or if more of them are wrecked by their own driving
_SURE = 2.6  # standard errors: stricter than one interval, since many things are compared at once
Tone = Literal["good", "warn", "change", "plain"]


class Observation(NamedTuple):
    tone: Tone
    title: str
    words: str


class Verdict(NamedTuple):
    headline: str
    findings: Sequence[Observation] = ()


def _too_early(*tallies: Tally) -> Verdict | None:
    """The only verdict that so few races allow, or None if there are enough."""
    races = min(tally.races for tally in tallies)
    if races >= ENOUGH:
        return None
    each = " under each set of rules" * (len(tallies) > 1)
    words = f"Luck could explain what happens in {count(races, 'race')}. A verdict takes {ENOUGH}{each}."
    return Verdict("It is too early to tell.", [Observation("plain", "No verdict yet", words)])


def _differ(first: float, of_first: int, second: float, of_second: int) -> bool:
    """Whether two shares are too far apart for luck."""
    pooled = (first + second) / (of_first + of_second)
    error = math.sqrt(pooled * (1 - pooled) * (1 / of_first + 1 / of_second))
    return abs(first / of_first - second / of_second) > _SURE * error


def _stands_out(record: RaceRecord, fair: float) -> bool:
    return abs(record.score - fair) > _SURE * math.sqrt(fair * (1 - fair) / max(record.starts, 1))


def _length(tally: Tally, laps: int | None, editing: bool) -> Observation:
    rounds = round(tally.lengths.mean)
    words = f"A race takes about {count(rounds, 'round')}."
    if tally.ties > tally.races / 2:  # these end when the cars are out or stuck, whatever the distance
        return Observation("warn", "Seldom won", f"{words} Most end with nobody home.")
    if rounds < GOOD_LENGTH[0]:
        cures = ["another lap"] * (laps is not None and laps < MAX_LAPS) + [
            "more road" if editing else "a longer track"
        ]
        return Observation("warn", "Over too soon", f"{words} Try {', or '.join(cures)}.")
    if rounds > GOOD_LENGTH[1]:
        cures = ["fewer laps"] * (laps is not None and laps > 1) + ["less road" if editing else "a shorter track"]
        return Observation("warn", "A long haul", f"{words} Try {', or '.join(cures)}.")
    return Observation("good", "A good length", words)


def _finishing(records: Sequence[RaceRecord], who: str, excused: Collection[str] = ()) -> Observation:
    fates = sum((record.fates for record in records), Counter[str]())
    words = f"{who} {fates['finished'] / fates.total():.0%} of the time."
    spared = fates.total() - sum(fates[key] for key in excused)
    if fates["finished"] >= _FINISHERS * spared and fates["crash"] + fates["tumble"] <= _CRASHERS * fates.total():
        return Observation("good", "Gets to the flag", words)
    commonest = max(FATES.keys() - {"finished", *excused}, key=lambda key: (fates[key], key))
    return Observation("warn", "Hard to finish", f"{words} Otherwise, most often: {FATES[commonest].lower()}.")


def _lead(tally: Tally, editing: bool) -> Observation:
    share = tally.per_race(tally.incidents["lead_changes"].with_any)
    words = f"The lead changes in {share:.0%} of races."
    if share > 0.5:
        return Observation("good", "Close racing", words)
    advice = "Give room to pass, or a hazard." if editing else "Try closer rivals, or a wider track."
    return Observation("warn", "A procession", f"{words} {advice}")


def _skids(tally: Tally, editing: bool) -> Observation:
    share = tally.per_race(tally.incidents["skids"].with_any)
    words = f"A car skids in {share:.0%} of races."
    if share > 0.5:
        return Observation("good", "Plenty of drama", words)
    advice = "Try a chicane, or cones in a bend." if editing else "Try a track with tighter bends."
    return Observation("warn", "Tame", f"{words} {advice}")


def _grid(tally: Tally) -> Observation:
    place, best = max(enumerate(tally.grid, 1), key=lambda pair: pair[1].score)
    words = f"The best place to start, {ordinal(place)}, wins {best.score:.0%}; a fair share is {tally.fair_share:.0%}."
    if best.score > min(2 * tally.fair_share, 0.75) and _stands_out(best, tally.fair_share):
        return Observation("warn", "The grid decides", words)
    return Observation("good", "An open start", words)


def _racing(tally: Tally, laps: int | None, *, editing: bool) -> list[Observation]:
    """`editing`: the player is designing this track. Otherwise they can only choose another."""
    finishing = _finishing(tally.records, "Cars finish", excused=("shot", "fire"))  # guns are not the track's doing
    company = [_lead(tally, editing), _grid(tally)] if len(tally.grid) > 1 else []
    return [_length(tally, laps, editing), finishing, _skids(tally, editing), *company]


def of_track(tally: Tally, laps: int | None) -> Verdict:
    """Judges a track by the races run on it. Here and below, a stage has None for `laps`."""
    if early := _too_early(tally):
        return early
    findings = _racing(tally, laps, editing=True)
    faults = [finding.title.lower() for finding in findings if finding.tone == "warn"]
    if findings[1].tone == "warn":
        return Verdict("Not yet: too few cars get round it.", findings)
    opening = "Yes, this is a good track." if not faults else "Nearly: " if len(faults) < 3 else "Not yet: "
    return Verdict(opening + f"{listed(faults)}." * bool(faults), findings)


def of_car(tally: Tally, names: Sequence[str]) -> Verdict:
    """The car is the first entrant. Between half and twice its fair share of the wins makes for a good race."""
    if early := _too_early(tally):
        return early
    own = tally.records[0]
    fair = tally.fair_share
    low, high = own.interval
    tone: Tone = "good"
    if own.score > min(2 * fair, 0.75) and low > fair:
        headline = "is too strong for the shipped cars."
        tone = "warn"
    elif own.score < fair / 2 and high < fair:
        headline = "is outclassed by the shipped cars."
        tone = "warn"
    elif low > fair or high < fair:
        headline = f"is {'stronger' if low > fair else 'weaker'} than most, but makes a good race."
    elif low < fair / 2 or high > min(2 * fair, 0.75):
        headline = f"may be {'outclassed' if low < fair / 2 else 'too strong'}, but it is too early to tell."
        tone = "plain"
    else:
        headline = "holds its own against the shipped cars."
    raced = [
        (record.mean(record.places), name) for record, name in zip(tally.records, names, strict=True) if record.starts
    ]
    rank = 1 + sum(place < raced[0][0] for place, _ in raced)
    wins = f"A fair share is {fair:.0%}. In the long run, very likely {low:.0%} to {high:.0%}."
    rival = f"Its mean place is {raced[0][0]:.1f}. The best of the others is {min(raced[1:])[1]}."
    skids, crashes, hits = (own.mean(own.incidents[key]) for key in ("skids", "crashes", "shot_hits"))
    trouble = (
        f"It has {skids:.1f} skids and {crashes:.1f} crashes a race." + f" Its shots hit {hits:.1f} times." * bool(hits)
    )
    findings = [
        Observation(tone, f"Wins {own.score:.0%}", wins),
        Observation("plain", f"{ordinal(rank)} of {len(raced)} by mean place", rival),
        _finishing([own], "It finishes"),
        Observation("plain", "On the way", trouble),
    ]
    return Verdict(f"{names[0]} {headline}", findings)


def of_solo(tally: Tally, name: str, laps: int | None) -> Verdict:
    """How a car gets round with the track to itself."""
    if early := _too_early(tally):
        return early
    own = tally.records[0]
    skids, crashes = (own.mean(own.incidents[key]) for key in ("skids", "crashes"))
    trouble = Observation("plain", "On the way", f"It has {skids:.1f} skids and {crashes:.1f} crashes a race.")
    what = "the stage" if laps is None else f"a race of {count(laps, 'lap')}"
    headline = f"Alone, {name} has {what} over in {tally.lengths.mean:.1f} rounds on average."
    return Verdict(headline, [_finishing([own], "It finishes"), trouble])


def of_field(tally: Tally, names: Sequence[str], laps: int | None) -> Verdict:
    """Judges how evenly the entrants are matched."""
    if early := _too_early(tally):
        return early
    best, name = max(zip(tally.records, names, strict=True), key=lambda pair: pair[0].score)
    if len(names) == 1:
        headline = f"Alone, {name} finishes {best.finished} of {best.starts} races."
    elif not best.wins:
        headline = "Nobody has won a race."
    elif _stands_out(best, tally.fair_share):
        headline = f"{name} is the one to beat: it wins {best.score:.0%}, where {tally.fair_share:.0%} is a fair share."
    else:
        headline = f"No clear favourite: {name} leads with {best.score:.0%}, which could be luck."
    return Verdict(headline, _racing(tally, laps, editing=False))


def of_rules(first: Tally, second: Tally, names: Sequence[str]) -> Verdict:
    """What changes from rules A to rules B."""
    if early := _too_early(first, second):
        return early
    findings = []
    changes = []

    def note(title: str, words: str, changed: bool, change: str) -> None:
        heading = change[:1].upper() + change[1:] if changed else f"{title}: no clear change"
        findings.append(Observation("change" if changed else "plain", heading, words))
        changes.extend([change] * changed)

    def compare(title: str, a: Histogram, b: Histogram, unit: str, changes: tuple[str, str]) -> None:
        changed = abs(a.mean - b.mean) > _SURE * math.hypot(a.error, b.error)
        note(title, f"{a.mean:.1f} {unit} under A, {b.mean:.1f} under B.", changed, changes[b.mean > a.mean])

    compare("Length", first.lengths, second.lengths, "rounds", ("shorter races", "longer races"))
    for key in ("skids", "crashes", "lead_changes"):
        title = INCIDENTS[key].title
        either = f"fewer {title.lower()}", f"more {title.lower()}"
        compare(title, first.incidents[key], second.incidents[key], "a race", either)
    pairs = zip(first.records, second.records, names, strict=True)
    was, now, name = max(pairs, key=lambda pair: abs(pair[0].score - pair[1].score))
    words = f"{name} moves most: {was.score:.0%} under A, {now.score:.0%} under B."
    change = f"{'more' if now.score > was.score else 'fewer'} wins for {name}"
    note("Wins", words, _differ(was.points, was.starts, now.points, now.starts), change)
    same = "So far, rules A and B differ by no more than luck would."
    return Verdict(f"Rules B bring {listed(changes)}." if changes else same, findings)
