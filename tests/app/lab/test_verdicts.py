import pytest

from app.lab import chart_data, verdicts
from core.burning_rubber.reporting.statistics import INCIDENTS
from core.engine.contests import EntrantLabel, Standing
from core.lab.races import RaceResult
from core.lab.tally import Tally

NAMES = ["Mine", "Second", "Third", "Fourth"]


def tally(wins=(25, 25, 25, 25), *, rounds=15, skids=1, changes=1, losers="finished", pole=False):
    """Made-up races. With `pole`, each winner started first."""
    made = Tally([EntrantLabel("pro", name) for name in NAMES])
    for number, winner in enumerate(entrant for entrant, count in enumerate(wins) for _ in range(count)):
        seating = tuple(((winner if pole else number) + seat) % 4 for seat in range(4))
        seat = seating.index(winner)
        fates = tuple("finished" if each == seat else losers for each in range(4))
        places = tuple((each - seat) % 4 + 1 for each in range(4))
        standing = Standing(seat, places, tuple(fate == "finished" for fate in fates), rounds + number % 2)
        counts = dict.fromkeys(INCIDENTS, 0) | {"skids": skids * (1 + number % 2), "lead_changes": changes}
        made.add(RaceResult(number, seating, standing, 0, fates, {key: (n, 0, 0, 0) for key, n in counts.items()}))
    return made


@pytest.mark.parametrize(
    ("races", "headline"),
    [
        ({}, "Yes, this is a good track."),
        ({"losers": "shot"}, "Yes, this is a good track."),
        ({"losers": "crash"}, "Not yet: too few cars get round it."),
        ({"losers": "flagged"}, "Not yet: too few cars get round it."),
        ({"rounds": 5}, "Nearly: over too soon."),
        ({"rounds": 30, "skids": 0}, "Nearly: a long haul and tame."),
        ({"skids": 0, "changes": 0, "pole": True}, "Not yet: tame, a procession and the grid decides."),
    ],
)
def test_a_track(races, headline):
    assert verdicts.of_track(tally(**races), 2).headline == headline


@pytest.mark.parametrize(
    ("wins", "words"),
    [
        ((70, 10, 10, 10), "too strong"),
        ((40, 20, 20, 20), "stronger than most"),
        ((28, 24, 24, 24), "holds its own"),
        ((1, 4, 4, 3), "too early to tell"),
        ((9, 14, 14, 13), "too early to tell"),  # 18% of 50 is anything from 10% to 31%
        ((15, 30, 30, 25), "weaker than most"),
        ((4, 32, 32, 32), "outclassed"),
    ],
)
def test_a_car(wins, words):
    assert words in verdicts.of_car(tally(wins), NAMES).headline


def test_a_favourite_must_lead_by_more_than_luck():
    assert verdicts.of_field(tally((20, 31, 25, 24)), NAMES, 2).headline.startswith("No clear favourite: Second")
    assert verdicts.of_field(tally((20, 45, 20, 15)), NAMES, 2).headline.startswith("Second is the one to beat")


@pytest.mark.parametrize("wins", [(0, 0, 0, 0), (1, 4, 4, 4), (13, 0, 0, 0), (13, 12, 12, 12)])
def test_too_few_races_give_no_verdict_of_any_kind(wins):
    few = tally(wins)
    for verdict in (
        verdicts.of_car(few, NAMES),
        verdicts.of_track(few, 2),
        verdicts.of_field(few, NAMES, 2),
        verdicts.of_rules(tally(), few, NAMES),
    ):
        assert "too early to tell" in verdict.headline
        assert [finding.tone for finding in verdict.findings] == ["plain"]


@pytest.mark.parametrize(
    ("rounds", "laps", "in_the_editor", "in_the_lab"),
    [
        (30, 2, "Try fewer laps, or less road.", "Try fewer laps, or a shorter track."),
        (30, 1, "Try less road.", "Try a shorter track."),
        (5, 1, "Try another lap, or more road.", "Try another lap, or a longer track."),
        (5, 99, "Try more road.", "Try a longer track."),
    ],
)
def test_advice_on_length_can_be_followed(rounds, laps, in_the_editor, in_the_lab):
    races = tally(rounds=rounds)
    assert verdicts.of_track(races, laps).findings[0].words.endswith(in_the_editor)
    assert verdicts.of_field(races, NAMES, laps).findings[0].words.endswith(in_the_lab)


def test_another_lap_is_no_cure_for_races_that_nobody_finishes():
    races = tally(rounds=4)
    races.ties = races.races
    assert "lap" not in verdicts.of_track(races, 1).findings[0].words


def test_two_sets_of_rules():
    assert "no more than luck" in verdicts.of_rules(tally(), tally((30, 20, 25, 25)), NAMES).headline
    changed = verdicts.of_rules(tally(), tally((5, 5, 80, 10), rounds=12, skids=2), NAMES)
    assert changed.headline == "Rules B bring shorter races, more skids and more wins for Third."


@pytest.mark.parametrize("longer", [15, 90])
def test_the_columns_of_race_length_hold_every_race(longer):
    columns = chart_data.lengths([tally(), tally(rounds=longer)])
    assert 7 <= len(columns) <= 24
    assert [sum(column.bars[series].value for column in columns) for series in (0, 1)] == pytest.approx([1, 1])


def test_a_stage_is_never_told_to_add_a_lap():
    assert verdicts.of_track(tally(rounds=5), None).findings[0].words.endswith("Try more road.")
