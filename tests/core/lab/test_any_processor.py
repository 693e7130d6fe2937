"""One seed gives one race, whichever instructions the processor has."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import core

ROOT = Path(core.__file__).parent.parent
# numpy and its matrix library pick their code by the processor. These make them pick an old one's.
OLD_PROCESSOR = {"NPY_DISABLE_CPU_FEATURES": "X86_V3 X86_V4 AVX512_ICL AVX512_SPR", "OPENBLAS_CORETYPE": "Nehalem"}
SUMS_AND_TIES = """
import numpy as np
from core.burning_rubber.drivers.maps.lattice import Lattice
from core.burning_rubber.drivers.roll_outcomes import outcomes_of
from core.burning_rubber.state import CarDie
from core.drag_race.drivers.mixed_strategy import solve

random = np.random.default_rng(1)
print(solve(random.random((48, 48))).tolist())
outcomes = outcomes_of([CarDie("white", 6)] * 4)
print(outcomes.mean(random.random((len(outcomes.chances), 23), np.float32)).tolist())
alongs = np.arange(60.0).repeat(9)
print(Lattice(1, alongs, alongs, alongs).places_by(20.5).tolist())
"""


def test_the_drivers_sums_and_ties_are_the_same_to_the_last_bit_on_an_old_processor():
    command = [sys.executable, "-c", SUMS_AND_TIES]
    own, old = (subprocess.check_output(command, cwd=ROOT, env=os.environ | more) for more in ({}, OLD_PROCESSOR))
    assert own == old


def test_no_sort_leaves_the_order_of_equals_to_the_processor():
    unstable = [
        f"{path.relative_to(ROOT)}:{call.lineno}"
        for path in (ROOT / "core").rglob("*.py")
        if any(name in (source := path.read_text("utf-8")) for name in ("argsort", "argpartition"))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in ("argsort", "argpartition")
        if "kind='stable'" not in map(ast.unparse, call.keywords)
    ]
    assert unstable == []
