"""The quick tests of what is near a move never leave out something that it would touch."""

from random import Random

import shapely

from core.burning_rubber.physics.nearby import Nearby, Sweep
from core.plane import Pose, Vec, toward
from core.track.circuit import rectangle
from core.track.geometry.convex import Body
from tests.core.burning_rubber.table import Table, area, car, thing


def test_all_that_a_sliding_or_turning_car_covers_is_found():
    objects = [thing("cone", 4, 1), thing("tire-stack", 8, -2), area("sand", -3, -2, 0, 2)]
    race = Table(car(-20), car(2, -2, 40), width=8, objects=objects).race
    size = race.design(0).size
    random = Random(1)
    touched = 0
    for _ in range(150):
        start = Pose(Vec(random.uniform(-8, 10), random.uniform(-4, 4)), random.uniform(0, 360))
        way = toward(random.uniform(0, 360))
        distance = random.uniform(0, 12)
        degrees = random.uniform(-60, 60)
        end = Pose(start.at + way * distance, start.heading)
        slid = shapely.MultiPoint([*rectangle(start, *size), *rectangle(end, *size)]).convex_hull
        turned = shapely.Polygon(rectangle(Pose(end.at, end.heading + degrees), *size))
        leg = Nearby(race, 0, start.at, distance).leg(start.at, way, distance)
        sweeps = Sweep.sliding(Body(start, size), way, distance), Sweep.turning(Body(end, size), degrees)
        for covered, sweep in zip((slid, turned), sweeps, strict=True):
            obstacles = leg.obstacles(sweep)
            litter = {each.kind for each, shapes in leg.litter(sweep) if shapes}
            walls = race.road.walls_near(covered, 1e-9)
            small = {each.kind for each in race.things if covered.intersects(shapely.Polygon(each.corners))}
            shores = {
                patch.kind for patch in race.road.patches_near(covered, 1) if covered.intersects(patch.area.boundary)
            }
            rival = covered.intersects(shapely.Polygon(race.corners(1)))
            assert set(walls) <= set(obstacles) and small | shores <= litter
            assert not rival or obstacles[0].car == 1
            touched += bool(walls or small or shores or rival)
    assert touched > 100
