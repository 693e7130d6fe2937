from pathlib import Path

import pytest

from core.files.errors import FileError
from core.files.yaml_reader import parse_yaml


def value(typed):
    return parse_yaml(f"kind: car\nsize: {typed}", Path("x.yaml")).find(["size"])


@pytest.mark.parametrize(
    ("typed", "number"),
    [("7.5", 7.5), ('" 7.5 "', 7.5), ("7,5", 7.5), ("−2", -2), ("+.5", 0.5), ("010", 10), ("1e2", 100)],
)
def test_numbers_as_people_type_them(typed, number):
    assert value(typed).number() == number


@pytest.mark.parametrize(
    "typed",
    [".nan", "nan", ".inf", "-inf", "1e999", "10001", "six", "0x10", "[1]", "{a: 1}", "", "true", "1" * 100_000 + "x"],
    ids=lambda typed: typed[:10],
)
def test_what_is_no_usable_number_is_refused(typed):
    with pytest.raises(FileError, match=r"x\.yaml:2: size should be a number from -10000 to 10000, not "):
        value(typed).number()


def test_a_comma_that_could_mean_thousands_is_not_guessed_at():
    with pytest.raises(FileError, match="fraction or thousands"):
        value("1,250").number()


def test_a_whole_number_has_no_fraction():
    assert value("3.0").whole(1, 5) == 3
    with pytest.raises(FileError, match="a whole number from 1 to 5"):
        value("2.5").whole(1, 5)


def test_switches_and_choices_take_any_case():
    assert [value(typed).switch() for typed in ("Yes", "TRUE", "on", "No", '"false"')] == [True] * 3 + [False] * 2
    assert value("Tyre Stack").choice(["cone", "tire-stack"]) == "tire-stack"


@pytest.mark.parametrize("name", ["Zoë", "../x", "<b>x</b>", "=1+1", "می\u200cرود", "\U0001fae9"])
def test_a_name_is_any_text(name):
    assert value(f'"{name}"').name() == name


@pytest.mark.parametrize("typed", ['""', '"\\e[31m"', '"a\\u202eb"', "x" * 61])
def test_a_name_can_be_shown(typed):
    with pytest.raises(FileError, match="1 to 60 printable"):
        value(typed).name()


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("{lenght: 3}", "did you mean 'length'"),
        ("{zzz: 3}", "use one of: length, width"),
        ("{length:3}", "space after the colon"),
        ("{length: 3,5}", "fraction with a point"),
        ("3", "should be a mapping"),
    ],
)
def test_a_wrong_key_gets_its_cure(typed, cure):
    with pytest.raises(FileError, match=cure):
        value(typed).fields(["length", "width"])


def test_decimal_commas_in_a_point_need_quotes():
    assert value('["1,5", "2,5"]').point() == (1.5, 2.5)
    with pytest.raises(FileError, match="fractions take a point"):
        value("[1,5, 2,5]").point()
