"""What follows from the rules: odds, proposals and the car sheet. It changes no race."""
