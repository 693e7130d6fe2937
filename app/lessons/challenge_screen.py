"""A challenge at the table: a lesson that counts the turns, and keeps its advice until it is asked."""

from app.lessons import progress
from app.lessons.screen import LessonScreen
from app.widgets.actions import Command
from app.widgets.basic import button
from app.widgets.greying import enable_if
from core.burning_rubber.reporting.narration import count
from core.engine.lessons import Progress


class ChallengeScreen(LessonScreen):
    noun = "challenge"
    next_verb = "Next one"
    series = progress.CHALLENGES

    def begin(self) -> None:
        self.add_commands([Command("clue", "Game", "Hint", self._show_hint, ("H",), "bulb")])
        self.hint = button("Hint", self._show_hint, icon="bulb", tip="A nudge in the right direction (H)")
        self.banner.buttons.insertWidget(0, self.hint)
        # A game's own hint would play for the player, and its odds are wrong for fixed dice.
        self.board.withhold_advice()
        for name in self.commands.keys() & {"hint", "odds"}:
            self.commands.pop(name).setVisible(False)
        self.banner.show_me.setToolTip("Watch a solution")
        super().begin()
        self._allow_show_me()

    def _show_hint(self) -> None:
        self.banner.aside.setText(f"Hint: {self.lesson.hint}")
        self.banner.aside.setVisible(self.banner.aside.isHidden())
        self.view.setFocus()

    def _allow_show_me(self) -> None:
        tried = self.passed is not None or progress.tried(self.document.path)
        for control in (self.banner.show_me, self.commands["show-me"]):
            enable_if(control, tried, "Have one try first.")

    def caption(self, now: Progress) -> str:
        goals = self.lesson.goals
        limit = self.lesson.turn_limit
        parts = [f"Turn {now.turn} of {limit}" if limit else f"Turn {now.turn}"]
        if len(goals) > 1:
            parts.append(f"Step {now.met + 1} of {len(goals)}")
        if goals[now.met].times > 1:
            parts.append(f"{now.fired} of {goals[now.met].times} done")
        return "  ·  ".join(parts)

    def note_result(self, now: Progress) -> None:
        progress.note_attempt(self.document.path, now.turn if self.passed else None)
        self._allow_show_me()

    def praise(self, now: Progress) -> tuple[str, str]:
        par = self.lesson.progress(self.model.match.events).turn
        against = f"It can be done in {par}." if now.turn > par else "That equals par."
        return f"Solved in {count(now.turn, 'turn')}", "That beats par!" if now.turn < par else against
