"""Being hit: the jink, the losses and the debris, all on one prompt."""
