from random import Random

import pytest

from core.burning_rubber.builds.bodywork import car_of
from core.burning_rubber.builds.build import Build, Purchase, kind_of, legal_builds
from core.burning_rubber.builds.space import rivals_for
from core.burning_rubber.builds.traits import traits
from core.burning_rubber.entry import UnfitToRace
from core.burning_rubber.house_rules import FAMILY, GRAND_PRIX
from core.car.budget import BUDGET, STANDARD_PRICES, car_problems, dice_spent
from core.car.catalogue import Role
from core.car.design import CarDesign
from core.car.stacking import is_hidden
from core.car.writer import car_yaml
from core.documents import open_document
from core.track.circuit import Circuit, RoadPoint

Y, G, B, CO = (Purchase(role) for role in (Role.YELLOW, Role.GREEN, Role.BODY, Role.CO_DRIVER))
GUN = Purchase(Role.RANGED, 6, -4)
BIG_Y = Purchase(Role.YELLOW, 8)


@pytest.mark.parametrize(
    ("parts", "kind"),
    [
        ((Y, Y, G, G, G, B), "fast"),
        ((BIG_Y, Y, G, G, B), "nimble"),
        ((Y, G, B, B, B, GUN), "tough"),
        ((Y, G, B, GUN, CO, Purchase(Role.CONTACT)), "armed"),
        ((Y, Y, Y, G, G, G), "fast"),
        ((Y, Y, G, G, B, B), "tough"),
        ((Y, G, B, B, GUN, GUN), "armed"),
    ],
)
def test_a_build_is_of_the_kind_that_it_spends_most_on(parts, kind):
    assert kind_of(parts, STANDARD_PRICES) == kind


def test_every_way_to_spend_six_dice_without_guns_is_there_once():
    # Four parts cost 1 and three cost 2. With 0, 1, 2 and 3 d8s: 84 + 3 × 35 + 6 × 10 + 10 ways.
    builds = legal_builds(FAMILY)
    assert len(builds) == len(set(builds)) == 259 * 2 * 2
    assert len(legal_builds(FAMILY.with_values({"off-road": "false"}))) == 259 * 2


@pytest.mark.parametrize("co_driver", ["1", "2", "off"])
def test_a_build_becomes_a_legal_car_of_the_smallest_size_with_just_its_parts(co_driver, tmp_path):
    rules = GRAND_PRIX.with_values({"co-driver": co_driver})
    builds = legal_builds(rules)
    assert any(CO in build.parts for build in builds) == (co_driver != "off")
    lopsided = [build for build in builds if len(set(build.parts)) == 1 and build.off_road]
    for build in [*lopsided, *Random(1).sample(builds, 30)]:
        car = car_of(build, rules.prices)
        working = [part for part in car.parts if part.role != Role.DECORATION]
        assert sorted((part.role, part.sides, part.range) for part in working) == sorted(build.parts)
        assert (car.whites, car.off_road, car.length, car.width) == (build.whites, build.off_road, 10, 4)
        assert (car_problems(car, rules.prices), dice_spent(car, rules.prices)) == ([], BUDGET)
        assert not any(is_hidden(car, part) for part in working)
    (tmp_path / "car.yaml").write_text(car_yaml(car))
    assert open_document(tmp_path / "car.yaml").content == car


def test_a_build_in_words():
    build = Build("nimble", (BIG_Y, G, G, GUN, B), "d8", off_road=True)
    words = "1 d8 Yellow, 2 d6 Greens, 1 d6 gun of range -4, 1 Body part, one d8 White, off-road"
    assert ", ".join(build.lines()) == words


def test_a_rival_that_does_not_fit_is_left_out_and_three_must_remain():
    lane = Circuit("Lane", tuple(RoadPoint(x, y, 4) for x, y in ((0, 0), (60, 0), (60, 60), (0, 60))))
    small = CarDesign("Small")
    huge = CarDesign("Huge", chassis=(40, 20))
    assert rivals_for(lane, GRAND_PRIX, [small, huge, small, small]) == [0, 2, 3]
    with pytest.raises(UnfitToRace, match="fewer than 3 shipped cars fit Lane"):
        rivals_for(lane, GRAND_PRIX, [small, huge, small])


def test_the_search_knows_a_build_by_what_its_dice_roll_together():
    """A lone d8 White gives a mean Yellow of 4.5, and none beside a Green. With a d6 Yellow, the better of the two."""
    alone = traits(Build("tough", (), "d8"))
    paired = traits(Build("nimble", (Purchase(Role.YELLOW),), "d8"))
    best = sum(max(a, b) for a in range(1, 7) for b in range(1, 9)) / 48
    assert alone[:3] == pytest.approx([4.5, 0, 0])
    assert paired[:3] == pytest.approx([best, 3.5, 2 * 5 / 8])
