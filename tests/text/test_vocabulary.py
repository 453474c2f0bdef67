from fractions import Fraction
from typing import get_args

import pytest

from game.content import load_catalog
from game.dice import parse
from game.engine.catalog.words import Stat
from game.engine.events import Trial
from game.engine.state import Account
from game.engine.state.harbour import Quest, QuestKind
from game.engine.views import QuestView
from game.text import amounts, effects, things

CATALOG = load_catalog()


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        (Stat, effects.stat_name),
        (Account, things.account_name),
    ],
)
def test_every_word_of_the_rules_has_a_name_of_its_own(kind, name):
    assert len(set(map(name, get_args(kind)))) == len(get_args(kind))


def test_stats_and_checks_show_their_figures():
    assert effects.stat("reel", 25) == "+25% reel speed"
    trial = Trial(CATALOG.skills["piloting"], parse("2d6"), 3, 8, Fraction(5, 6))
    assert effects.trial(trial) == "Piloting 2d6+3, need 8: 83%"


@pytest.mark.parametrize(
    ("grams", "said"),
    [(999, "999 g"), (1000, "1 kg"), (1059, "1.05 kg"), (12_340, "12.3 kg"), (1_250_900, "1,250 kg")],
)
def test_weights_keep_three_figures(grams, said):
    assert amounts.weight(grams) == said


def test_times_read_naturally():
    assert [amounts.duration(minutes) for minutes in (5, 120, 125)] == ["5 min", "2 h", "2 h 5 min"]
    assert [amounts.play_time(ticks) for ticks in (1, 1200)] == ["1 s", "1 min"]
    assert amounts.clock(6 * 60 + 5) == "06:05"


def test_ranks_go_on_past_the_last_name():
    ranks = [amounts.rank_name(CATALOG, rank) for rank in (None, 0, 15, 17)]
    assert ranks == ["Untried", "Dabbling", "Legendary", "Legendary +2"]


@pytest.mark.parametrize("short", [False, True])
def test_every_kind_of_quest_has_words(short):
    place = {"species": CATALOG.species["roach"], "water": CATALOG.waters["river"]}
    quests = [Quest(kind=kind, goal=3, reward=1, least=2) for kind in get_args(QuestKind)]
    said = {things.quest(QuestView(quest=one, done=False, redraw=None, **place), short) for one in quests}
    assert len(said) == len(quests)


def test_every_species_has_a_habitat_and_every_school_its_terms():
    for species in CATALOG.species.values():
        assert CATALOG.waters[species.water].name in things.habitat(CATALOG, species)
    for school in CATALOG.schools.values():
        terms = school.admission
        assert f"{terms.fee or terms.at:,}" in things.admission(CATALOG, school)
