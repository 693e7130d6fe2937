"""Drag Race, by Avri Klemer: its rules and its computer drivers."""
