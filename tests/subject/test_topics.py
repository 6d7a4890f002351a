"""The topics of entries and passages, and the fitting of the rules that weigh them."""

import numpy as np
import pytest

from acrostic_tui._subject.closeness import read
from acrostic_tui._subject.gist import gist_of
from acrostic_tui._subject.rules import load_rules
from acrostic_tui._subject.topics import load_topics
from acrostic_tui._subject.vectors import load_table
from tools.wordlist.fitting import fitted
from tools.wordlist.topics import build_topics


def topics_of(letters):
    [row], topics = load_table().rows_of(np.array([letters], np.bytes_)), load_topics()
    return [*topics.names[topics.of_row[row]].astype(str)]


def test_the_shipped_table_is_the_one_that_the_labels_give():
    built, shipped = build_topics(load_table()), load_topics()
    for name in ("names", "of_row", "is_borrowed", "broader", "sizes"):
        assert np.array_equal(getattr(built, name), getattr(shipped, name)), name


def test_another_form_of_a_word_names_its_topic_and_shares_its_others():
    assert topics_of("TREES")[0] == topics_of("TREE")[0] == "TREE"
    assert topics_of("HAWTHORNS") == topics_of("HAWTHORN")
    assert "TREE" in topics_of("HAWTHORN")[1:]


@pytest.mark.parametrize(
    ("passage", "topic", "stranger"),
    [
        (
            "The shortstop spat, the umpire yawned, and a bunt died in the grass.",
            "BASEBALL",
            "GOLF",
        ),
        ("An oak will stand by a beech for a century and never speak to it.", "TREE", "FLOWER"),
        ("He counted his coins each night, and grudged the candle to do it by.", "MONEY", "SLEEP"),
    ],
)
def test_a_passage_has_a_topic_that_it_never_names(passage, topic, stranger):
    gist = gist_of(load_table(), read(passage, "", None), *load_rules(False)[:2])
    chances = dict(zip(load_topics().names.astype(str), gist.topics, strict=True))
    assert chances[topic] > max(0.25, 3 * chances[stranger])


def test_a_rule_learns_what_no_straight_line_could_from_traits_of_any_scale():
    chance = np.random.default_rng(0)
    traits = chance.normal([500, 0], [100, 0.1], (3000, 2))
    labels = (traits[:, 0] > 500) != (traits[:, 1] > 0)
    rule = fitted([(traits[:2000], labels[:2000])])
    assert np.mean((rule.chances(traits[2000:]) > 0.5) == labels[2000:]) > 0.95
