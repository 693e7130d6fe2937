"""The other choices: when to jink, what to give up, where to drop it, and which way to face."""
