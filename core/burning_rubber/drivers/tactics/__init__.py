"""Fighting: whom to shoot, when to jink, what to give up, and where to drop it."""
