"""The playtest lab: many races between computer drivers, shown as charts."""
