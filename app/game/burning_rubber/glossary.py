"""The game's own words, explained for someone who has not read the rules."""

PIP = "A pip is a spot on your Yellow die. Pips pay for bends, braking and shots."
CLICK = "A click is one notch of a hinge in the ruler: 15 degrees."
MARKER = "Your marker ◆ is where your speed would carry you next turn. In a skid, you slide to it."
WORDS = "\n".join((PIP, CLICK, MARKER))
