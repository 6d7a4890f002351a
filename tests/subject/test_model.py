"""Getting the sentence model, from a server of our own; and the real one, where it is at hand."""

import hashlib
import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import huggingface_hub
import pytest

from acrostic_tui._dictionary.meanings import meaning_of
from acrostic_tui._puzzle.document import Puzzle
from acrostic_tui._puzzle.vocabulary import Vocabulary
from acrostic_tui._subject import model
from acrostic_tui._subject.encoder import Encoder
from acrostic_tui._subject.vectors import load_table
from acrostic_tui._work.vocabulary import with_subject
from tests.pilot import using

CONTENTS = {"vocab.txt": b"pieces", "model.safetensors": b"weights" * 100_000}
REAL = os.environ.get("ACROSTIC_TEST_MODEL")
needs_the_model = pytest.mark.skipif(
    not REAL, reason="ACROSTIC_TEST_MODEL does not name the sentence model's folder"
)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Hub(Quiet):
    def end_headers(self):
        self.send_header("X-Repo-Commit", model.REVISION)
        self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
        super().end_headers()


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The folder that a local server gives the files of a pretend model from."""
    (folder := tmp_path / "hub" / model.NAME / "resolve" / model.REVISION).mkdir(parents=True)
    for name, content in CONTENTS.items():
        (folder / name).write_bytes(content)
    pinned = [model._File(n, len(c), hashlib.sha256(c).hexdigest()) for n, c in CONTENTS.items()]
    monkeypatch.setattr(model, "_FILES", pinned)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Hub, directory=tmp_path / "hub")) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        # The library reads HF_ENDPOINT and HF_HOME only when it is imported.
        fetch = partial(
            huggingface_hub.hf_hub_download,
            endpoint=f"http://127.0.0.1:{server.server_port}",
            cache_dir=tmp_path / "cache",
            token=False,
        )
        monkeypatch.setattr(huggingface_hub, "hf_hub_download", fetch)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield folder
        server.shutdown()


def test_it_is_downloaded_once_and_can_be_removed(run, hub):
    assert run("acrostic model").code == 0
    assert (model.installed_model() / "vocab.txt").read_bytes() == b"pieces"
    shutil.rmtree(hub)
    assert "is in use" in run("acrostic model").err
    assert run("acrostic model --remove").code == 0
    assert model.installed_model() is None


@pytest.mark.parametrize("from_folder", [False, True])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"weights", "cut short"),
        (b"Weights" * 100_000, "digest"),
        (b"weights" * 200_000, "digest"),
        (None, "Cannot"),
    ],
    ids=["short", "garbled", "long", "missing"],
)
def test_a_bad_copy_is_explained_and_leaves_nothing(run, hub, content, cause, from_folder):
    (hub / "model.safetensors").unlink()
    if content:
        (hub / "model.safetensors").write_bytes(content)
    result = run("acrostic model", *[str(hub)] * from_folder)
    assert (result.code, cause in result.err, "table stays in use" in result.err) == (2, True, True)
    assert list(model.model_folder().glob("*")) == []
    (hub / "model.safetensors").write_bytes(CONTENTS["model.safetensors"])
    assert run("acrostic model").code == 0


def test_offline_mode_makes_no_request(tmp_path):
    asked = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "HF_ENDPOINT": "http://127.0.0.1:1"}
    code = "from acrostic_tui._subject.model import install_model; install_model(None, print)"
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | asked, capture_output=True)
    assert b"OfflineModeIsEnabled" in done.stderr and b"Cannot download" in done.stderr


def test_a_model_damaged_later_gives_way_to_the_table(run, hub):
    run("acrostic model", str(hub))
    (model.model_folder() / "vocab.txt").write_bytes(b"piece")
    result = run("acrostic fill cat.txt -w small.dict")
    assert (result.code, "is damaged, so the built-in table is used" in result.err) == (0, True)
    run("acrostic model")
    assert model.installed_model()


async def test_the_app_downloads_only_when_told_to(files, hub):
    (hub / "vocab.txt").rename(hub / "aside")
    async with using(*files) as user:
        await user.settle()
        await user.command("Get the sentence model")
        await user.press("enter")
        await user.sees("Cannot download", "table stays in use")
        (hub / "aside").rename(hub / "vocab.txt")
        assert model.installed_model() is None
        await user.press("enter")
        await user.sees("The model is in use")


@needs_the_model
def test_the_encoder_agrees_with_the_table_and_with_the_models_own_tokenizer():
    encoder, table = Encoder(Path(REAL)), load_table()
    assert encoder.pieces_of("The keeper's café—lit") == [
        101,
        1996,
        10684,
        1005,
        1055,
        7668,
        1517,
        5507,
        102,
    ]
    texts = ["kestrel", f"kestrel: {meaning_of('kestrel')}"]
    closeness = table.closeness(table.from_sentence(encoder.encode(texts).mean(axis=0)))
    assert table.letters[closeness.argmax()] == b"KESTREL"


@needs_the_model
def test_the_real_model_reads_a_sentence_as_a_whole(run, builtin):
    puzzle = Puzzle("We sat by the bank and cast our lines for bass.", "Hal")
    by_table = with_subject(Vocabulary(builtin), puzzle)
    assert run("acrostic model", REAL).code == 0
    by_model, row = with_subject(Vocabulary(builtin), puzzle), builtin.row_of("fishing")
    assert by_model.warnings == ()
    assert by_model.subject.closeness[row] > by_table.subject.closeness[row]
    assert by_model.aptness("fishing") > by_table.aptness("fishing")
