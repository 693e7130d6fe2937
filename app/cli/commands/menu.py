"""Adds Floor It to the menu of applications on Linux, with its icon."""

import argparse

from app.cli import commands
from app.shell import system_menu
from core.files.errors import FileError

_ELSEWHERE = "floorit menu: this is for Linux. On Windows, pin the program to Start; on a Mac, drag it to Applications."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it out of the menu again")


def main(options: argparse.Namespace) -> int:
    if not system_menu.AVAILABLE:
        return commands.fail([_ELSEWHERE], as_json=False)
    try:
        if options.remove:
            system_menu.remove()
            print("Floor It is out of the menu. Your cars, tracks and games are untouched.")
        else:
            system_menu.add()
            print(f"Floor It is in the menu, under Games: {system_menu.entry_file()}")
    except FileError as error:
        return commands.fail([str(error)], as_json=False)
    return 0
