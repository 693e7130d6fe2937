import pytest

from core.documents import open_document
from core.files.errors import FileError
from core.players.people import People, Person, load_people, people_file, save_people


def test_people_are_kept_whole_and_found_however_the_name_is_typed():
    zoe = Person("Zoë: no, #1", "#d3261a", "Hornet", True, {"drag-race": 2}).with_win("drag-race").with_win("drag-race")
    people = People([Person("No", "#1467d2")])
    people.put_first(zoe)
    save_people(people)
    assert load_people().everyone == [zoe, Person("No", "#1467d2")]
    assert load_people().find("  ZOE\u0308:  No, #1").wins == {"drag-race": 2}
    assert open_document(people_file()).facts == {"people": 2}


def test_a_name_that_is_listed_twice_is_refused(home):
    home.mkdir()
    people_file().write_text("kind: players\npeople:\n- {name: Ann, color: red}\n- {name: ann, color: blue}\n")
    with pytest.raises(FileError, match=r"players.yaml:4: 'ann' is listed twice; delete one"):
        load_people()
