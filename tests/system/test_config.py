import json

import pytest

from acrostic_tui._system.config import Config, config_path, load_config, save_config
from acrostic_tui._system.errors import InputError


def write(content):
    config_path().parent.mkdir(parents=True)
    config_path().write_bytes(content)


def test_no_file_gives_the_defaults():
    assert load_config() == Config((), None, "letter")


def test_save_then_load():
    config = Config(("builtin", "mes mots préférés.txt"), "nord", "a4")
    save_config(config)
    assert load_config() == config


def test_an_edited_file_keeps_its_unknown_keys():
    write('{"word_lists": "mine.txt", "paper": "A4", "later": [1]}'.encode("utf-16"))
    assert load_config() == Config(("mine.txt",), None, "a4")
    save_config(Config(theme="nord"))
    assert json.loads(config_path().read_text()) == {
        "version": 1, "word_lists": [], "theme": "nord", "paper": "letter", "later": [1],
    }  # fmt: skip


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"paper": ', "line 2 is not valid JSON"),
        (b"[]", "not a JSON object"),
        (b'{"version": 2}', "newer version"),
        (b'{"version": "one"}', '"version"'),
        (b'{"word_lists": [1]}', '"word_lists"'),
        (b'{"theme": 1}', '"theme"'),
        (b'{"paper": "foolscap"}', '"paper"'),
    ],
)
def test_a_bad_file_is_explained_and_never_overwritten(content, cause):
    write(content)
    for action in (load_config, lambda: save_config(Config())):
        with pytest.raises(InputError, match=f"config.json.*{cause}"):
            action()
    assert config_path().read_bytes() == content


def test_a_folder_that_cannot_be_made(home):
    home.write_text("a file is in the way")
    assert load_config() == Config()
    with pytest.raises(InputError, match="Cannot write"):
        save_config(Config())
