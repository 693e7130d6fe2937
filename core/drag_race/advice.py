"""The hint and the review. Both take a while, so a window asks for them in another process: they pickle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from core.drag_race.constants import Section
from core.drag_race.drivers.mixed_strategy import ace_mix
from core.drag_race.drivers.payoffs import Situation, payoff_matrix
from core.drag_race.drivers.plans import PLANS, STACKS, Floats
from core.drag_race.events import PlansRevealed, shown_after
from core.drag_race.pyramids import PYRAMIDS, Plan, Pyramid
from core.drag_race.state import DragRace, Setup
from core.engine.gaps import outside_gaps
from core.engine.steps import Event, IllegalMove

_RARE = 0.0005  # a plan played less often than this is left out of a hint


@dataclass(frozen=True)
class Hint:
    """How the ace would play this turn. `chance` is its chance of winning the game, with a tie as half."""

    chance: float
    mix: tuple[tuple[Plan, float], ...]  # each plan and how often the ace plays it, the commonest first
    slots: tuple[dict[Pyramid, float], ...]  # for top, middle and bottom: how often each unused pyramid is there


@dataclass(frozen=True)
class PlanReview:
    plan: Plan
    before: float  # the chance of winning before the turn
    worth: float  # the chance with this plan, against the ace's mix for the other seat
    best: Plan  # the plan that was worth most, which is this one unless another was better
    best_worth: float
    after: float  # the chance once it met the plan that the other really made


@dataclass(frozen=True)
class TurnReview:
    game: int
    turn: int
    plans: tuple[PlanReview, PlanReview]


def hint(race: DragRace, seat: int) -> Hint:
    """The ace's mix for this seat. It cannot depend on the other's plan, which is not in the state."""
    if race.result:
        raise IllegalMove("the game is over, and there is nothing to plan", Section.WINNING)
    situation = Situation.of(race)
    plans = situation.plans(seat)
    mix = ace_mix(situation, seat).astype(float)
    chance = float(mix @ _worths(situation, seat))
    mix = np.where(mix < _RARE, 0, mix)
    mix /= mix.sum()
    ranked = tuple((PLANS[plans[i]], float(mix[i])) for i in np.argsort(-mix, kind="stable") if mix[i])
    shares = [np.bincount(slot, mix, len(PYRAMIDS)) for slot in STACKS[plans].T]
    slots = tuple({p: float(share[PYRAMIDS.index(p)]) for p in race.hand(seat)} for share in shares)
    return Hint(chance, ranked, slots)


def review(setup: Setup, events: Sequence[Event], game: int | None = None) -> list[TurnReview]:
    """Rates both plans of every revealed turn, in the whole match or in one game of it."""
    return [
        TurnReview(race.game, race.turn, (_review(race, plans, 0), _review(race, plans, 1)))
        for race, plans in _turns(setup, events)
        if game in (None, race.game)
    ]


def _turns(setup: Setup, events: Sequence[Event]) -> Iterator[tuple[DragRace, tuple[Plan, Plan]]]:
    race = DragRace(setup, setup.grid)
    for _, event in outside_gaps(events):
        if isinstance(event, PlansRevealed) and race.game:
            yield race, event.plans
        race = shown_after(race, event)


def _worths(situation: Situation, seat: int) -> Floats:
    """Each legal plan's chance of winning against the ace's mix."""
    worths: Floats = np.clip(payoff_matrix(situation, seat) @ ace_mix(situation, 1 - seat), 0, 1)
    return worths


def _review(race: DragRace, plans: tuple[Plan, Plan], seat: int) -> PlanReview:
    situation = Situation.of(race)
    own, other = (int(situation.plans(s).searchsorted(PLANS.index(plans[s]))) for s in (seat, 1 - seat))
    worths = _worths(situation, seat)
    best = own if worths[own] >= worths.max() - 1e-5 else int(worths.argmax())
    return PlanReview(
        plans[seat],
        float(ace_mix(situation, seat) @ worths),
        float(worths[own]),
        PLANS[situation.plans(seat)[best]],
        float(worths[best]),
        float(np.clip(payoff_matrix(situation, seat)[own, other], 0, 1)),
    )
