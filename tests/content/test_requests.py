"""A request must be worth the trip that it asks for."""

import pytest

from tests.support import CATALOG


@pytest.mark.parametrize("asked", CATALOG.requests.values(), ids=lambda one: one.id)
def test_a_request_pays_for_the_fish_that_the_angler_gives_up_on_their_best_water(asked):
    fish_forgone = 12 if asked.wants.ground else 6  # in a voyage, or in a visit to a landing
    pay = CATALOG.rules.harbour.request_pay[asked.licence]
    assert pay >= fish_forgone * CATALOG.waters[asked.licence].typical
