"""The walk that `stalls.py` times: every screen and main dialog, reached by the buttons and menus that a player uses.

Each part begins on the home screen.
"""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from stalls_steps import (
    Step,
    Walk,
    back,
    cards_drawn,
    choose_card,
    control,
    dialog,
    export,
    in_front,
    play_out,
    press,
    showing,
    the_window,
    visit,
    with_file,
)

from app.lab.race_runner import MAX_RACES
from core.files import folders

_LAP = "x,y\n0,0\n400,0\n500,150\n400,300\n0,300\n-100,150\n0,0\n"
_PRESSES = 100  # of the main button, in one race
_STACKS = 300  # on the large circuit


def race() -> Walk:
    yield press("Quick race", "Quick race")
    for _ in range(4):
        yield Step("A turn", the_window().current.panel.main.click)
    yield from dialog("Rename players", "Rename or help players…")
    yield from play_out("Computer drivers, and the results")
    for suffix in ("png", "svg", "pdf"):
        yield from export(f"Export a race as {suffix.upper()}", "Export a picture…", f"race.{suffix}")
    yield from export("GIF", "GIF", "highlight.gif")
    yield press("Replay", "Replay")
    yield press("Replay", "The end")
    yield back()
    yield back()
    yield from visit("Race the computer", "Race the computer")
    yield press("Saved games", "Saved games")
    yield from visit("Players", "Players and wins")
    yield from visit("A saved game", "Open")


def by_hand() -> Walk:
    """Nobody steers, so most turns are near a wall, where there is most to work out."""
    yield press("Quick race", "Quick race")
    table = the_window().current
    for _ in range(_PRESSES):
        if table.results is None:
            yield Step("The slowest turn of a race", table.confirm)


def new_race() -> Walk:
    yield press("New race", "New race")
    form = the_window().current.form
    yield press("New race: a player", "Add a player")
    yield press("New race: single rules", "Change single rules")
    yield Step("New race: the cars", form.players.seats[0].car.showPopup)
    yield Step("New race: the cars", form.players.seats[0].car.hidePopup)
    for row in (0, form.track.findData("downtown")):  # with --shelves, the first is the player's own
        yield Step("New race: a track", partial(form.track.setCurrentIndex, row))
    yield press("New race: start", "Start the race")
    yield Step("A turn", the_window().current.panel.main.click)
    yield back()
    yield from visit("Continue", "Continue")


def drag_race() -> Walk:
    yield press("New race: Drag Race", "Drag Race")
    yield press("Drag Race: the table", "Start the race")
    yield press("Drag Race: a hint", "Hint: the ace's mix")
    yield from play_out("Drag Race: turns, and the results")
    yield press("Drag Race: the review", "Review the plans", lambda: the_window().current.turns.topLevelItemCount())


def championship() -> Walk:
    yield press("New championship", "Championship")
    yield press("Championship: a race", "Start the championship")
    yield from play_out("Championship: turns, and the results")
    yield press("Championship: standings", "Standings")
    yield from visit("Championship: cars and players", "Cars and players")


def lessons() -> Walk:
    yield press("Lessons", "Learn to play")
    yield press("A lesson", "Start")
    yield press("A lesson: Show me", "Show me")


def solo() -> Walk:
    yield press("Solo", "Solo")
    page = the_window().current.page
    yield Step("Solo: choosing a challenge", partial(page.list.setCurrentItem, page.items[5]))
    yield from visit("A challenge", "Start the challenge")
    yield press("Solo: time trials", "Time trial")
    yield Step("Solo: choosing a track", partial(the_window().current.page.tracks.setCurrentRow, 2))
    yield from visit("Time trial records", "All records")
    yield press("A time trial", "Start the trial")


def sharing(noun: str, name: str, text: str) -> Walk:
    """`name` is that of a design in the gallery, and `text` is a file that it lacks."""
    yield choose_card(name)
    yield press(f"Copy a {noun}", "Copy, to send to a friend", lambda: name in QApplication.clipboard().text())
    cards = the_window().current.cards
    count = cards.count()
    QApplication.clipboard().setText(text.replace("name: ", "name: Pasted ", 1))
    yield press(f"Paste a {noun}", "Paste a design", lambda: cards.count() > count)
    gift = folders.home() / f"{noun}.yaml"
    gift.write_text(text.replace("name: ", "name: Imported ", 1), encoding="utf-8")
    yield from with_file(f"Import a {noun}", "Import…", gift, lambda: cards.count() > count + 1)
    yield press(f"Duplicate a {noun}", "Duplicate")
    yield from dialog("Earlier versions", "Earlier versions…")


def _shipped_text(shelf: str, stem: str) -> str:
    return (folders.shipped(shelf) / f"{stem}.yaml").read_text(encoding="utf-8")


def garage() -> Walk:
    yield press("Garage: the gallery", "Garage", cards_drawn)
    yield from dialog("Garage: templates", "From a template…")
    yield from sharing("car", "Hornet", _shipped_text("cars", "ghost"))
    yield press("Export a pack: the dialog", "Export a pack…", showing("PackDialog"))
    yield from export("Export a pack", "Save the pack…", "pack.zip")
    yield press("Garage: a car", "Open")
    yield press("Garage: a part of my own", "Select the next")
    yield from dialog("Garage: a part of my own", "Make a part of my own…")
    yield from export("Export a car as PDF", "Export its sheet or its bricks…", "car.pdf")
    yield from export("Export a car as bricks", "Export its sheet or its bricks…", "car.ldr")
    yield from visit("Garage: test drive", "Test drive")
    yield from visit("Garage: race the shipped cars", "Race this against the shipped cars")


def _box_circuit(path: Path, objects: list[tuple[str, float, float]]) -> Path:
    points = [[0, 0], [300, 0], [300, 120], [0, 120]]
    lines = "".join(f"  - {{object: {kind}, at: [{x:g}, {y:g}]}}\n" for kind, x, y in objects)
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"name: {path.stem}\nwidth: 9\nsmooth: false\nstart: 60\npoints: {points}\nobjects:\n{lines}")
    return path


def _large_circuit() -> Path:
    """Its checks take long enough to be waited for."""
    stacks = [("tire-stack", 100 + 1.2 * (number // 2), (-3.4, 123.4)[number % 2]) for number in range(_STACKS)]
    return _box_circuit(folders.home() / "large.yaml", stacks)


def crowded() -> Walk:
    """A race among 2,000 objects: tire stacks that never move, and cones and trees."""
    rows = [("tire-stack", y) for y in (-5.5, 5.5, 114.5, 125.5)] + [("cone", y) for y in (-4, 4, 116, 124)]
    rows += [("tree", -10), ("tree", 130)]
    objects = [(kind, 12 + 1.38 * number, y) for kind, y in rows for number in range(200)]
    _box_circuit(folders.home() / "tracks" / "crowded.yaml", objects)
    yield press("New race", "New race")
    track = the_window().current.form.track
    row = track.findText("crowded")
    yield Step("2,000 objects: choosing the track", partial(track.setCurrentIndex, row))
    assert track.currentText() == "crowded", "the track was refused"
    yield press("2,000 objects: the table's first picture", "Start the race", showing("TableScreen"))
    yield press("2,000 objects: the whole track in view", "Show everything")
    for _ in range(2):
        yield Step("2,000 objects: a turn", the_window().current.panel.main.click)


def editor() -> Walk:
    window = the_window()
    yield press("Tracks: the gallery", "Tracks", cards_drawn)
    yield from dialog("Tracks: templates", "Template or random…")
    yield from sharing("track", "Downtown", _shipped_text("tracks", "bow-tie"))
    (source := folders.home() / "lap.csv").write_text(_LAP)
    yield from with_file("Import a real circuit", "Import…", source, showing("ImportDialog"))
    yield Step("Import a real circuit", lambda: None, in_front().agree.isEnabled)
    yield Step("Import a real circuit", in_front().reject)
    yield from visit("The strip editor", "New strip")
    yield choose_card("Downtown")
    yield press("Editor: a circuit", "Open")
    yield from export("Export a circuit as PNG", "Export as PNG, SVG or PDF…", "circuit.png")
    yield from visit("Editor: test drive", "Test drive")
    yield from visit("Editor: is this a good track?", "Is this a good track?")
    yield back()
    yield from with_file("Editor: a large circuit", "Open…", _large_circuit(), showing("CircuitEditor"))
    drive = control("Test drive")
    turn = control("Reverse the direction of the race")
    title = "Editor: test drive straight after an edit"
    yield Step(title, lambda: (turn(), QTimer.singleShot(1, drive)), showing("TableScreen"))
    window.current.may_leave = lambda: True


def lab() -> Walk:
    window = the_window()
    yield press("Lab", "Lab")
    window.current.races.setValue(2)
    window.current.form.laps.setValue(1)
    yield press("Lab: results", "Run the races", lambda: not window.current.runner.busy)
    yield press("Lab: the list of races", "Races")
    yield from export("Lab: export", "Export everything as JSON…", "lab.json")
    runner = window.current.runner
    for _, result in (copies := runner.rows * (MAX_RACES // len(runner.rows) - 1)):  # to race them would take an hour
        runner.tallies[0].add(result)
    runner.rows += copies
    runner.changed.emit()
    yield from export("Lab: export 10,000 races as JSON", "Export everything as JSON…", "many.json")
    yield from export("Lab: export 10,000 races as totals", "Export the totals as CSV…", "totals.csv")
    yield from export("Lab: export 10,000 races, a row each", "Export every race as CSV…", "races.csv")
    yield back()
    yield press("Search", "Find the best car")
    yield press("Search: under way", "Start the search", showing("SearchScreen"))


def floor_kit() -> Walk:
    yield press("Floor kit", "Floor kit")
    kit = the_window().current
    yield from export("Floor kit: PDF", "Save as PDF…", "kit.pdf")
    for each in kit.printouts.buttons.values():
        yield Step("Floor kit: each printout", each.click)
        if each.text().startswith("Full"):
            yield from export("Floor kit: PDF at full size", "Save as PDF…", "tiles.pdf")
    yield press("Floor kit: fit my room", "Fit my room")


def settings_and_help() -> Walk:
    yield press("Settings", "Settings…")
    yield press("Settings: the theme", "Light")
    yield press("Settings: the theme", "Dark")
    yield back()
    yield from dialog("Keys", "Keys")
    yield press("Help", "Rules")
    yield Step("Help", the_window().help.close)


def go_home() -> Walk:
    while len(the_window().screens) > 1:
        yield back()


def stock(count: int) -> None:
    """Fills the player's shelves with renamed copies of the shipped designs."""
    for shelf in ("cars", "tracks"):
        texts = [path.read_text(encoding="utf-8") for path in folders.files_in(folders.shipped(shelf))]
        (folders.home() / shelf).mkdir()
        for number in range(count):
            text = texts[number % len(texts)].replace("name: ", f"name: Copy {number} of ", 1)
            (folders.home() / shelf / f"copy-{number}.yaml").write_text(text, encoding="utf-8")


WALKS = {
    "race": race,
    "turns": by_hand,
    "new": new_race,
    "crowded": crowded,
    "drag": drag_race,
    "championship": championship,
    "lessons": lessons,
    "solo": solo,
    "garage": garage,
    "editor": editor,
    "lab": lab,
    "kit": floor_kit,
    "settings": settings_and_help,
}
