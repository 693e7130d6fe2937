"""The places that a circuit can be set in: their colours, ground, edges, and the scenery that comes with them."""
