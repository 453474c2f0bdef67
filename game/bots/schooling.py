"""What a bot does at the schools: it learns techniques, carries the best, and takes lessons towards more."""

from collections.abc import Iterator

from game.bots.profiles import Profile
from game.engine import views
from game.engine.catalog import Technique
from game.engine.game import Game

# It holds this many times the price of a technique that it would carry, of a lesson or a fee, and of a whim.
_FOR_A_TECHNIQUE, _FOR_A_LESSON, _FOR_A_WHIM = 2, 4, 50
_STEP = 4  # points of skill that it adds to each distance, so that a good technique is worth a longer way

# Its opinion of each technique, in tenths of a percent of its income.
_OPINION = {
    "long-cast": 30,
    "one-more": 55,
    "on-a-sixpence": 80,
    "tease": 45,
    "match-the-hatch": 35,
    "bigger-fish": 50,
    "second-set": 10,
    "cool-head": 30,
    "iron-wrist": 70,
    "pump-and-wind": 25,
    "head-it-off": 35,
    "no-quarter": 80,
    "thumb-on-the-spool": 35,
    "bow-to-the-fish": 45,
    "fine-line": 50,
    "from-the-knees": 20,
    "pick-your-moment": 35,
    "sack-of-coal": 80,
    "read-the-rise": 40,
    "know-their-ways": 45,
    "soft-footed": 25,
    "unannounced": 60,
    "trolling": 45,
    "in-the-stroke": 60,
    "dead-reckoning": 20,
    "off-the-chart": 65,
    "portage": 25,
    "hidden-pool": 55,
    "in-after-it": 15,
    "wreck-fishing": 35,
    "swallowed-locket": 40,
    "poor-box": 55,
    "window-dressing": 40,
    "bakers-dozen": 70,
    "with-compliments": 0,
    "after-you": 5,
    "brazen-it-out": 25,
    "find-the-lady": 60,
    "grin-and-bear-it": 15,
    "steady-pulse": 50,
    "make-it-dance": 15,
    "rain-song": 55,
    "true-light": 25,
    "borrowed-lamp": 55,
    "lullaby": 25,
    "the-long-note": 55,
}
_UNHEARD_OF = 35


def errands(game: Game, profile: Profile, lesson_due: bool) -> Iterator[views.Offer]:
    """List all that it would like to do, the most pressing first."""
    known, coins = views.techniques(game), views.status(game).coins

    def worth(one: views.KnownTechniqueView | views.NewTechniqueView) -> int:
        return opinion(game, profile, one.technique)

    best = sorted(known.known, key=worth, reverse=True)[: known.places]
    yield from (one.offer for one in known.known if one.carried and one not in best)
    yield from (one.offer for one in best if not one.carried)
    to_beat = worth(best[-1]) if len(best) == known.places else 0
    yield from (join for join in views.memberships(game) if join.price * _FOR_A_LESSON <= coins)
    for one in sorted(known.now, key=worth, reverse=True):
        if one.offer.price * (_FOR_A_TECHNIQUE if worth(one) > to_beat else _FOR_A_WHIM) <= coins:
            yield one.offer
    if not lesson_due:
        return
    promise = {one.skill.id: worth(one) / (one.short + _STEP) for one in known.soon}
    lessons = [
        lesson
        for school in views.trainers(game).schools
        for lesson in school.lessons
        if not lesson.ready and lesson.offer.price * _FOR_A_LESSON <= coins
    ]
    lessons.sort(key=lambda one: (-promise.get(one.skill.id, 0) * _of_a_point(one), one.offer.price))
    yield from (lesson.offer for lesson in lessons)


def opinion(game: Game, profile: Profile, technique: Technique) -> int:
    """Say what a technique is worth to these hands, on this water."""
    worth = _OPINION.get(technique.id, _UNHEARD_OF)
    situations = {rule.when for rule in technique.rules} | {rule.per for rule in technique.rules}
    if "twitches" in situations and not profile.twitches:
        return 0
    if "tempted" in situations and profile.picks_shadows:
        return 2 * worth
    if moves := {move for bend in technique.bends for move in bend.moves}:
        water = views.status(game).water.id
        natives = [one for one in game.catalog.species.values() if one.water == water and not one.lair]
        # The opinion is for a water in which half of the fish make the move.
        making = sum(not moves.isdisjoint(one.temper.moves) for one in natives)
        return min(worth * 3 // 2, 2 * worth * making // len(natives))
    return worth


def _of_a_point(lesson: views.LessonView) -> float:
    """Give the share of the next point that a lesson gives."""
    have, enough = lesson.progress
    return min(enough - have, sum(lesson.uses) / 2) / enough
