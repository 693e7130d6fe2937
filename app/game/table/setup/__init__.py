"""Starting a game, or taking up a saved one."""
