"""What follows from the rules: odds, proposals, the car sheet and the lab's contest. It changes no race."""
