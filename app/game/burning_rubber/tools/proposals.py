"""What is answered for a person who is not asked: the rest of what one prompt settled, and choices that are idle."""

from collections.abc import Mapping

from core.burning_rubber.analysis.proposals import Losses, out_of_the_way, plan_losses, propose_jink
from core.burning_rubber.damage import GiveUp, Loss
from core.burning_rubber.debris import PutDebris
from core.burning_rubber.jinking import Jink
from core.burning_rubber.state import Race
from core.engine.match import Question
from core.plane import Vec


class Proposals:
    """The rules ask for each loss and each piece in turn. A loss makes a piece, so both go by that piece's number."""

    def __init__(self, *, ask_always: bool) -> None:
        self.ask_always = ask_always  # even about body points, and debris that comes of no hit
        self._losses: dict[int, Loss] = {}
        self._spots: dict[int, Vec] = {}  # from the car's centre, which a recoil may yet move

    def forget_from(self, race: Race) -> None:
        """Drops what was chosen for hits that are still to be paid for, as after an undo."""
        self._losses = {piece: loss for piece, loss in self._losses.items() if piece < race.next_thing}
        self._spots = {piece: spot for piece, spot in self._spots.items() if piece < race.next_thing}

    def remember(self, race: Race, losses: Losses, spots: Mapping[int, Vec]) -> None:
        """Keeps a player's choices for the hits that are next to be paid for. `spots` counts the losses from 0."""
        self._losses |= dict(enumerate(losses.things, race.next_thing))
        self._spots |= {race.next_thing + index: spot for index, spot in spots.items() if index < len(losses.things)}

    def is_settled(self, question: Question[Race]) -> bool:
        race = question.state
        match step := question.step:
            case GiveUp():
                chosen = self._losses.get(race.next_thing) in step.options(race)
                scatters_fire = step.cause == "explosion"
                return chosen or not (self.ask_always or scatters_fire or plan_losses(race, step).matters)
            case PutDebris():
                return step.piece(race).id in self._losses or not self.ask_always
        return False

    def answer(self, question: Question[Race]) -> object:
        race = question.state
        match step := question.step:
            case GiveUp() if (loss := self._losses.get(race.next_thing)) in step.options(race):
                return loss
            case PutDebris() if (spot := self._spots.get(step.piece(race).id)) is not None:
                return race.cars[step.seat].at + spot
            case PutDebris():
                return out_of_the_way(race, step)
            case Jink():
                return propose_jink(race, step)
        return question.default()
