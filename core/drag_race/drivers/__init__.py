"""Computer drivers, and the chances that they and the hints rest on."""
