"""The line at the top of every screen, and the day's quests."""

from typing import Literal

from game.engine.angler.skills.growth import level
from game.engine.catalog import Condition, Profession, Species, Water, Weather
from game.engine.core.daytime import day_and_minute
from game.engine.core.ranks import rank_of
from game.engine.expedition.tolls import next_toll
from game.engine.game import Game
from game.engine.harbour.quests.daily import Redraw, is_done, target_of
from game.engine.harbour.time_skips import minutes_passed, ticks_left
from game.engine.state.harbour import Quest
from game.engine.state.journal import Topic
from game.engine.views.of_unfolding import unfolded
from game.engine.views.offer import Offer, View, offer


class LapseView(View, frozen=True, kw_only=True):
    kind: Literal["wait", "journey", "row"]
    passed: int
    minutes: int
    to: Water | None


class MomentView(View, frozen=True, kw_only=True):
    """The little that must be known before anything else is looked at."""

    played: int  # ticks
    lapse_left: int  # ticks
    waiting: bool  # in patient mode, for an answer
    on_voyage: bool
    drowned: bool
    minute: int  # of the world's clock
    fighting: bool
    moored: bool  # at a lock


class StatusView(View, frozen=True, kw_only=True):
    name: str
    profession: Profession
    rank: int  # the highest
    level: int
    coins: int
    water: Water
    day: int
    time_of_day: int  # minutes since midnight
    night: bool
    weather: Weather
    forecast: Weather
    forecast_hours: int
    conditions: tuple[Condition, ...]
    points: int  # to spend on attributes
    played: int  # ticks
    lapse: LapseView | None
    on_voyage: bool
    last_voyage: bool
    patient: bool
    challenge: str | None
    epitaph: str | None  # prose, once drowned
    ironman: bool
    rod: str  # ids, for the picture
    lure: str
    toll: int | None  # the next, on an expedition
    unfolded: frozenset[Topic]


class QuestView(View, frozen=True, kw_only=True):
    quest: Quest
    species: Species | None
    water: Water | None
    done: bool
    redraw: Offer


class QuestsView(View, frozen=True, kw_only=True):
    today: tuple[QuestView, ...]
    bonus: int


def moment(game: Game) -> MomentView:
    state = game.state
    return MomentView(
        played=state.clock.played,
        lapse_left=ticks_left(game.world, state.clock.lapse) if state.clock.lapse else 0,
        waiting=state.fishing.waiting,
        on_voyage=state.voyage is not None,
        drowned=state.angler.epitaph is not None,
        minute=state.clock.minute,
        fighting=state.fishing.fight is not None,
        moored=state.expedition is not None and state.expedition.moored,
    )


def status(game: Game) -> StatusView:
    catalog, state = game.catalog, game.state
    angler, clock, epitaphs = state.angler, state.clock, catalog.words["epitaphs"]
    day, time_of_day = day_and_minute(catalog, clock.minute)
    return StatusView(
        name=angler.name,
        profession=catalog.professions[angler.profession],
        rank=max(rank_of(catalog, state, ability) or 0 for ability in (*state.skills, *state.crafts)),
        level=level(catalog, state),
        coins=angler.coins,
        water=game.world.water,
        day=day,
        time_of_day=time_of_day,
        night=game.world.night,
        weather=catalog.weathers[clock.weather],
        forecast=catalog.weathers[clock.forecast],
        forecast_hours=clock.weather_hours,
        conditions=tuple(catalog.conditions[name] for name in sorted(state.body.conditions)),
        points=angler.points,
        played=clock.played,
        lapse=lapse(game),
        on_voyage=state.voyage is not None,
        last_voyage=state.voyage is not None and state.voyage.last,
        patient=state.fishing.patient,
        challenge=angler.challenge,
        epitaph=None if angler.epitaph is None else epitaphs[angler.epitaph % len(epitaphs)],
        ironman=angler.ironman,
        rod=angler.rod,
        lure=angler.lure,
        toll=next_toll(game.world) if state.expedition else None,
        unfolded=unfolded(game),
    )


def lapse(game: Game) -> LapseView | None:
    if not (passing := game.state.clock.lapse):
        return None
    return LapseView(
        kind=passing.kind,
        passed=minutes_passed(game.world, passing),
        minutes=passing.minutes,
        to=game.catalog.waters.get(passing.to or ""),
    )


def quests(game: Game) -> QuestsView:
    board = game.state.quests
    today = tuple(_quest(game, number, quest) for number, quest in enumerate(board.today, 1))
    return QuestsView(today=today, bonus=board.bonus)


def _quest(game: Game, number: int, quest: Quest) -> QuestView:
    species, water = target_of(game.catalog, quest)
    redraw = offer(game.world, Redraw(number))
    return QuestView(quest=quest, species=species, water=water, done=is_done(quest), redraw=redraw)
