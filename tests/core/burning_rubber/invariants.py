"""Plays a random race and checks, at every decision, what must hold in any race."""

import json
import math
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path

import shapely

from core.burning_rubber import events as ev
from core.burning_rubber.bystanders import Retire
from core.burning_rubber.commit import move_of
from core.burning_rubber.driving import CommitDice, PlotMove
from core.burning_rubber.entry import empty_race
from core.burning_rubber.game import start_race
from core.burning_rubber.off_course import is_off_course
from core.burning_rubber.state import State
from core.engine import saves
from core.engine.dice import SeededDice
from core.engine.match import Match
from core.engine.records import decode, encode, tag_of
from core.games import GAMES
from core.plane import ZERO, toward
from core.track.geometry.levels import GROUND, RAMP
from tests.random_play import RandomPlayer

GAME = GAMES["burning-rubber"]
MOST_ROUNDS = 1000
SKIN = 1e-5  # bodies may touch, so each is shrunk by this much


def play_checked(setup, seed, file_every=20, most_turns=math.inf):
    """Returns how often each kind of decision and event came up. After `most_turns`, everyone retires.

    All that a save holds goes to JSON and back at every decision. Opening a whole file, which also checks the track
    and the cars, is slower: that is done at each race's first decision of a kind, and at every `file_every`th.
    """
    match, player, seen = start_race(setup, SeededDice(seed)), RandomPlayer(seed), Counter()
    saved_events, checked = 0, {}
    while question := match.question:
        race = match.state
        assert race.round < MOST_ROUNDS, "the race does not end"
        check_table(race, checked)
        kind, news = f"decision {tag_of(question.step)}", match.events[saved_events:]
        for record in (race, *match.steps, *news):
            assert decode(json.loads(json.dumps(encode(record))), type(record)) == record
        if not seen[kind] or seen.total() % file_every == 0:
            check_reload(match, news)
        saved_events = len(match.events)
        if question.secret:
            question.step.check(race, question.seat, question.default())
        else:
            question.step.resolve(race, question.default())
        enough = isinstance(question.step, PlotMove) and seen["decision plot"] >= most_turns
        answer = Retire() if enough else player.answer(question)
        events = match.answer(question.seat, answer)
        if isinstance(question.step, CommitDice):
            check_preview(move_of(race, answer), events)
        check_shifts(race, events)
        check_moves(race, events)
        seen[kind] += 1
    check_table(match.state, checked)
    check_reload(match, match.events)
    check_result(match)
    return seen + Counter(f"event {kind_of(event)}" for event in match.events)


def check_table(race, checked):
    """Shapely is the judge here, not the contact code that the rules use. `checked` holds each body as last seen."""
    cars, moved = [car for car in race.cars if car.on_track], set()
    for car in cars:
        if car.seat not in checked or checked[car.seat][0] != car.pose:
            body = shapely.Polygon(race.corners(car.seat)).buffer(-SKIN, join_style="mitre")
            assert race.road.open.covers(body), f"car {car.seat} is off the track or in a solid object"
            check_level(race, car, body)
            check_progress(race, car)
            checked[car.seat] = car.pose, body
            moved.add(car.seat)
        assert 0 <= car.tires <= car.wheels <= 4 and min(car.body, car.whites, car.flames) >= 0
        assert car.speed or car.velocity == ZERO
    for one, other in combinations([car.seat for car in cars], 2):
        if moved & {one, other} and (shared := checked[one][1] & checked[other][1]):
            assert one_is_above(race, one, other, shared), f"cars {one} and {other} overlap"
    if race.turn and race.turn.dice and race.turn.speed is None and not race.cars[race.turn.seat].in_pit:
        check_between_events(race)


def one_is_above(race, one, other, shared):
    """Whether the ground that two cars share is in a bridge's crossing, to which they came by different roads."""
    return any(
        flyover.crossing.buffer(SKIN).covers(shared)
        and len({flyover.level_for(race.cars[seat].at, race.cars[seat].level) for seat in (one, other)}) == 2
        for flyover in race.road.levels.flyovers.values()
    )


def check_level(race, car, body):
    """A car has a level only at a bridge. There it lies wholly on that level's road, the one that its progress says."""
    flyover = race.road.levels.flyover_at(car.at)
    assert (car.level != GROUND) == (flyover is not None), f"car {car.seat} is on the wrong level"
    if flyover:
        assert flyover.decks[car.level].strip.covers(body), f"car {car.seat} is through a bridge's wall"
        if not is_off_course(race, car) and car.running:
            own = race.road.levels.along(*race.road.on_line(car.true_spot), car.at)
            assert own == car.level, f"car {car.seat} is on the wrong level for its progress"


def check_progress(race, car):
    """Where no roads cross on the level, a car is never off the course, and its progress says where it is."""
    road = race.road
    if (road.circuit.branches or road.circuit.stage or road.circuit.bridges) and not car.in_pit:
        if len(road.network.crossings) == len(road.levels.flyovers):
            line, along = road.on_line(car.true_spot)
            widest = max(line.width(along + step) for step in (-1, 0, 1))
            assert math.dist(line.pose(along).at, car.at) < widest, f"car {car.seat} is not where its progress says"
        assert car.branch in road.network.roadways


def check_moves(race, events):
    """No move goes from one level of a bridge to the other, counts a lap twice, or makes a jump at a fork or a join."""
    scales = [roadway.scale for roadway in race.road.network.roadways.values()]
    rates = [(q - p) / (b - a) for scale in scales for (a, p), (b, q) in pairwise(zip(*scale, strict=True))]
    widest = max(point.width for point in race.road.circuit.points)
    driven = Counter()
    for event in events:
        if isinstance(event, ev.Moved):
            length = sum(math.dist(a.at, b.at) for a, b in pairwise(event.poses))
            driven[event.seat] += math.inf if event.gait == "carry" else length
        elif isinstance(event, ev.Changed):
            for car in (car for car in event.cars if car.seat in driven):
                before = race.cars[car.seat]
                length = driven.pop(car.seat)
                assert before.level * car.level >= 0 or length > 2 * RAMP, f"car {car.seat} changed levels"
                if rates and not is_off_course(race, before):  # a cut corner gains up to a road's width on each side
                    gain = abs(car.true_spot.progress - before.true_spot.progress)
                    assert gain <= max(1, *rates) * (1.5 * length + 2 * widest), f"car {car.seat}'s progress jumped"
            race = event.shown_on(race)


def check_between_events(race):
    for car in race.cars:
        if car.state == State.DRIVING:
            assert (car.velocity - toward(car.heading) * car.speed).length < 1e-6, "a marker is not dead ahead"
        if car.state == State.STRANDED:
            assert race.rules.wrecks == "return" and not car.speed
        if car.running:
            assert car.flames < 3 and not car.fire_check_due
            assert car.in_pit == race.road.in_pit(car.at)
            assert car.progress < race.setup.goal
            assert car.wheels and any(die.color in ("yellow", "white") for die in race.dice(car.seat))
            assert bool(car.speed) == (car.state != State.OVERTURNED) or car.state == State.DRIVING
        assert not car.loose or car.seat == race.turn.seat


def check_shifts(race, events):
    """No shift by bystanders, parking or easing free gains ground or passes through anything."""
    driven, shifted = set(), set()
    for event in events:
        if isinstance(event, ev.Moved) and len(event.poses) == 2 and event.gait in ("turn", "lift", "spin", "carry"):
            start, end = (pose.at for pose in event.poses)
            shifted.add(event.seat)
            if event.seat in driven or event.gait == "carry" or start == end:
                continue
            forward = toward(race.road.pose_at(race.cars[event.seat].spot).heading)
            assert (end - start).dot(forward) < 1e-4, f"a shift of car {event.seat} gains ground"
            way = shapely.LineString([start, end])
            others = [car.seat for car in race.cars if car.on_track and car.seat not in shifted]
            others = [other for other in others if not race.apart(event.seat, other)]
            crossed = [seat for seat in others if way.crosses(shapely.Polygon(race.corners(seat)))]
            assert race.road.open.covers(way) and not crossed, f"a shift of car {event.seat} passes through something"
        elif isinstance(event, ev.Moved):
            driven.add(event.seat)
        elif isinstance(event, ev.Changed):
            for car in (car for car in event.cars if car.seat in shifted - driven and race.round):
                assert car.progress <= race.cars[car.seat].progress, f"a shift of car {car.seat} adds to its progress"
            race = event.shown_on(race)
            driven, shifted = set(), set()


def check_reload(match, events):
    saved = saves.SavedGame(GAME, Match(match.state, match.steps, match.dice, events))
    loaded = saves.loads(saved.dumps(), GAMES, Path("race.json")).match  # loading describes every event too
    assert (loaded.state, loaded.steps, loaded.events) == (match.state, match.steps, events)
    assert vars(loaded.dice) == vars(match.dice)


def check_preview(move, events):
    committed = next(index for index, event in enumerate(events) if isinstance(event, ev.Committed))
    assert list(events[committed].bill) == move.bill
    made = [event.poses for event in events if isinstance(event, ev.Moved) and event.gait in ("drive", "skid")]
    assert made == ([tuple(move.made.poses)] if len(move.made.poses) > 1 else [])
    if move.safe:
        assert not any(isinstance(event, ev.Crashed | ev.Rammed | ev.Nudged | ev.CouldNotPay) for event in events)


def check_result(match):
    race, shown = match.state, empty_race(match.state.setup)
    assert race.over
    assert sorted(car.place for car in race.cars) == list(range(1, len(race.cars) + 1))
    for event in match.events:
        if isinstance(event, ev.Changed):
            shown = event.shown_on(shown)
    assert (shown.cars, shown.things) == (race.cars, race.things)


def kind_of(event):
    detail = next((getattr(event, field) for field in ("gait", "hazard", "reason") if hasattr(event, field)), "")
    detail = event.what if isinstance(event, ev.Noticed) else detail
    return f"{tag_of(event)} {detail}".strip()
