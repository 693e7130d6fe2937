"""Sizes on a real floor, where cars are built of real bricks."""

MM_PER_UNIT = 32


def on_the_floor(*units: float) -> str:
    """One length or several, such as "2.10 × 1.35 m"."""
    if max(units) * MM_PER_UNIT < 1000:
        return " × ".join(f"{length * MM_PER_UNIT / 10:.1f}".removesuffix(".0") for length in units) + " cm"
    return " × ".join(f"{length * MM_PER_UNIT / 1000:.2f}" for length in units) + " m"
