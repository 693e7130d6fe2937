"""Circuits that the program makes: templates, and random ones."""
