"""What an export may be written over."""

import pytest

from acrostic_tui._store.overwriting import write_export
from acrostic_tui._system.errors import InputError


def test_a_file_that_holds_the_same_export_is_no_loss_even_if_it_was_made_elsewhere(tmp_path):
    (path := tmp_path / "page.html").write_bytes(b"the page")
    with pytest.raises(InputError, match="--force"):
        write_export(path, b"another page")
    write_export(path, b"the page")
    assert path.read_bytes() == b"the page"


def test_an_export_cannot_take_the_name_of_a_saved_puzzle(tmp_path):
    with pytest.raises(InputError, match="is for saved puzzles"):
        write_export(tmp_path / "new.Acrostic", b"the page")
    assert not (tmp_path / "new.Acrostic").exists()
