"""The search, on a made-up contest whose best builds are known."""

from collections import Counter
from itertools import product
from math import exp
from statistics import mean

import numpy as np
import pytest

from core.engine.contests import Standing
from core.lab.races import RaceResult
from core.lab.search import MAX_RACES, MIN_RACES, Search

KINDS = "abcd"


class MadeUp:
    """A build is a kind and eight switches, each with a worth. Rivals have strength 0."""

    game = "made-up"
    seats = 4

    def __init__(self, worths=(0.5, -0.5, 0.4, -0.4, 0.3, -0.3, -0.6, -0.6), of_kinds=(-1, 0, -1.2, -0.8), tracks=6):
        builds = list(product(range(4), product((0, 1), repeat=8)))
        self.kinds = [KINDS[kind] for kind, _ in builds]
        self.traits = np.array([[*(kind == each for each in range(4)), *on] for kind, on in builds], float)
        self.strengths = [*(self.traits @ [*of_kinds, *worths]), *[0] * 5]
        self.rivals = [range(len(builds) + track % 2, len(builds) + 5) for track in range(tracks)]

    def play(self, fixture):
        """With Gumbel luck, each entrant wins in proportion to e to its strength."""
        luck = np.random.default_rng([fixture.seed, *fixture.entrants]).gumbel(size=4)
        order = np.argsort([-self.strengths[each] for each in fixture.entrants] - luck).tolist()
        standing = Standing(order[0], tuple(order.index(seat) + 1.0 for seat in range(4)), (True,) * 4, 1)
        return RaceResult(1, (0, 1, 2, 3), standing, 0.0)

    def share(self, build):
        return exp(self.strengths[build]) / (exp(self.strengths[build]) + 3)

    def best_share(self, kind):
        return max(self.share(build) for build, its in enumerate(self.kinds) if its == kind)


def run(search, at_a_time=None):
    raced = []
    while fixtures := search.fixtures[:at_a_time]:
        for fixture in fixtures:
            search.add(search.builds.play(fixture))
        raced += fixtures
    return raced


def test_it_finds_the_best_of_each_kind_and_drops_the_weak_early():
    builds = MadeUp()
    raced = run(search := Search(builds, 800, seed=1))
    findings = search.progress().findings
    assert findings[0].kind == "b"
    assert sorted(finding.kind for finding in findings) == list(KINDS)
    for kind, build, record in findings:
        assert builds.share(build) == pytest.approx(builds.best_share(kind), abs=0.03)
        assert record.score == pytest.approx(builds.share(build), abs=0.15)  # three standard errors
    scouted = [builds.strengths[each] for race in raced if race.stage == "scouting" for each in race.entrants]
    assert mean(scouted[-200:]) > mean(scouted[:96]) + 1


def test_a_build_that_was_lucky_to_be_chosen_is_not_flattered():
    """All are alike, so the best overall truly wins a quarter. The luckiest of four would seem to win 38%."""
    builds = MadeUp((0,) * 8, (0,) * 4)
    records = []
    for seed in range(30):
        run(search := Search(builds, 100, seed))
        records.append(search.progress().findings[0].record)
    assert {record.starts for record in records} == {12}
    assert mean(record.score for record in records) == pytest.approx(0.25, abs=0.06)


@pytest.mark.parametrize("tracks", [1, 4, 6])
def test_each_winner_is_measured_alone_against_rivals_from_every_place_on_every_track(tracks):
    builds = MadeUp(tracks=tracks)
    raced = run(search := Search(builds, 400, seed=2))
    for _, build, record in search.progress().findings:
        its = [race for race in raced if race.stage == "measuring" and build in race.entrants]
        assert (record.starts, record.wins) == (
            48,
            sum(r.entrants[builds.play(r).standing.winner] == build for r in its),
        )
        assert all(set(race.entrants) - set(builds.rivals[race.track]) == {build} for race in its)
        starts = Counter((race.track, race.entrants.index(build)) for race in its)
        assert starts == dict.fromkeys(product(range(tracks), range(4)), 12 // tracks)


@pytest.mark.parametrize("races", [MIN_RACES, 37, 101])
def test_one_seed_gives_one_search_of_just_so_many_races_however_it_is_interrupted(races):
    builds = MadeUp()
    whole = run(Search(builds, races, seed=3))
    assert len(whole) == races
    assert run(Search(builds, races, seed=3), at_a_time=5) == whole != run(Search(builds, races, seed=4))


def test_a_search_that_is_stopped_has_leaders_but_no_figures():
    search = Search(builds := MadeUp(), 800, seed=5)
    assert search.progress() == ("scouting", 0, 800, ())
    for fixture in search.fixtures:
        search.add(builds.play(fixture))
    search.measure_more()
    assert search.progress().races == 800
    assert [finding.record.starts for finding in search.progress().findings] == [0] * 4


def test_measuring_more_keeps_the_builds_and_runs_new_races():
    first = run(search := Search(MadeUp(), 100, seed=6))
    before = search.progress()
    search.measure_more()
    second = run(search)
    assert [(f.build, f.record.starts) for f in search.progress().findings] == [(f.build, 24) for f in before.findings]
    assert before.findings[0].record.starts == 12
    assert {race.seed for race in first}.isdisjoint(race.seed for race in second)
    assert Search(MadeUp(), MAX_RACES, seed=6).further_races == 0
