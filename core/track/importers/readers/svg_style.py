"""The style of an SVG element: its attributes, the style sheets wherever they stand, and what it inherits."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from core.track.importers.lines import too_many
from core.track.importers.readers.xml_tree import Element, tag_of

Style = dict[str, str]
_INHERITED = ("fill", "fill-opacity", "fill-rule", "stroke", "stroke-opacity", "stroke-width", "visibility")
_OWN = ("display", "opacity", "transform", "vector-effect")
_MOST_TRIALS = 1_000_000  # of a selector on an element
_CLEAR = re.compile(r"none|transparent|#\w{6}00|#\w{3}0|(rgb|hsl)a?\((([^,]{1,20},){3}|.{1,60}/) ?[0.]{1,9}%?\)")


class _Rule(NamedTuple):
    rank: tuple[int, int, int]  # ids, classes and tags in its selector
    order: int
    steps: list[set[str]]  # what the element must be, and then its ancestors
    style: Style


class Styles:
    """Knows selectors made of tags, classes and ids, which is all that drawing programs write."""

    def __init__(self, root: Element, path: Path) -> None:
        self._path = path
        self._trials = 0
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        sheet = "".join("".join(element.itertext()) for element in root.iter("{*}style"))
        for order, (selectors, style) in enumerate(_blocks(sheet)):
            for selector in selectors.split(","):
                self._count(1)
                if re.fullmatch(r"[\w\s.#>*-]{1,200}", selector.strip()):
                    words = selector.replace(">", " ").split()[::-1] or ["*"]
                    steps = [set(re.findall(r"[.#]?[\w-]+", word)) for word in words]
                    rank = selector.count("#"), selector.count("."), len(steps)
                    self._rules[min(steps[0], default="")].append(_Rule(rank, order, steps, style))

    def of(self, element: Element, parent: Style) -> Style:
        """The element's style, given that of what it stands in."""
        own = {key: value.strip().lower() for key in (*_INHERITED, *_OWN) if (value := element.get(key))}
        rules = [rule for name in (*_names(element), "") for rule in self._rules.get(name, ())]
        for rule in sorted(rules, key=lambda rule: (rule.rank, rule.order)):
            if self._matches(rule, element):
                own |= rule.style
        own |= _declarations(element.get("style", ""))
        inherited = {key: parent[key] for key in _INHERITED if key in parent}
        return inherited | {key: value for key, value in own.items() if value != "inherit"}

    def _matches(self, rule: _Rule, element: Element) -> bool:
        ancestors = list(element.iterancestors()) if rule.steps[1:] else []
        self._count(1 + len(ancestors))
        rest = iter(ancestors)
        return rule.steps[0] <= _names(element) and all(any(s <= _names(a) for a in rest) for s in rule.steps[1:])

    def _count(self, trials: int) -> None:
        self._trials += trials
        if self._trials > _MOST_TRIALS:
            raise too_many(self._path, "uses of style rules", _MOST_TRIALS)


def is_zero(value: str | None) -> bool:
    return bool(re.fullmatch(r"0*\.?0+[a-z%]*", (value or "")[:20]))


def shows(style: Style, paint: str) -> bool:
    """Whether the `fill` or the `stroke` can be seen."""
    colour = style.get(paint, "black" if paint == "fill" else "none")
    hidden = style.get("visibility") in ("hidden", "collapse")
    faint = is_zero(style.get(f"{paint}-opacity")) or is_zero(style.get(f"{paint}-width"))
    return not (hidden or faint or _CLEAR.fullmatch(colour))


def _names(element: Element) -> set[str]:
    classes = element.get("class", "")[:500].split()
    return {tag_of(element), f"#{element.get('id')}", *(f".{name}" for name in classes)}


def _blocks(sheet: str) -> Iterator[tuple[str, Style]]:
    """The outermost rules. Those inside `@media` and the like hold only sometimes."""
    depth = 0
    selectors = ""
    for text, brace in re.findall(r"([^{}]*)([{}]|$)", re.sub(r"/\*.*?(\*/|$)", "", sheet[: 2**21], flags=re.S)):
        if brace == "{":
            selectors = text.rpartition(";")[2] if depth == 0 else ""
            depth += 1
        elif depth:
            depth -= 1
            if depth == 0 and selectors:
                yield selectors, _declarations(text)


def _declarations(text: str) -> Style:
    entries = (entry.partition(":") for entry in text[:5000].lower().replace("!important", "").split(";"))
    return {key.strip(): value.strip() for key, _, value in entries if key.strip() in (*_INHERITED, *_OWN)}
