"""What a player can see, with prices, odds and refusals worked out: `views.shop(game)`."""

from game.engine.views.of_angler import AbilityView, AnglerView, AttributeView, ConditionView, angler
from game.engine.views.of_bench import BenchView, CraftView, InstrumentView, JobView, MoodView, bench
from game.engine.views.of_chart import (
    ChartView,
    ChoiceView,
    DepartureView,
    HeldView,
    StopView,
    WayView,
    chart,
    departures,
)
from game.engine.views.of_journal import FeatView, JournalView, SpeciesView, journal
from game.engine.views.of_rest import RestView, rest, rising
from game.engine.views.of_shop import (
    FittingView,
    Goal,
    LicenceView,
    ShopView,
    SupplyView,
    TackleView,
    next_goal,
    shop,
)
from game.engine.views.of_status import LapseView, QuestsView, QuestView, StatusView, lapse, quests, status
from game.engine.views.of_trainers import LessonView, SchoolView, TrainersView, trainers
from game.engine.views.of_water import FightView, LineView, ShadowView, WaterView, fight, line, water
from game.engine.views.offer import Offer, View

__all__ = [
    "AbilityView",
    "AnglerView",
    "AttributeView",
    "BenchView",
    "ChartView",
    "ChoiceView",
    "ConditionView",
    "CraftView",
    "DepartureView",
    "FeatView",
    "FightView",
    "FittingView",
    "Goal",
    "HeldView",
    "InstrumentView",
    "JobView",
    "JournalView",
    "LapseView",
    "LessonView",
    "LicenceView",
    "LineView",
    "MoodView",
    "Offer",
    "QuestView",
    "QuestsView",
    "RestView",
    "SchoolView",
    "ShadowView",
    "ShopView",
    "SpeciesView",
    "StatusView",
    "StopView",
    "SupplyView",
    "TackleView",
    "TrainersView",
    "View",
    "WaterView",
    "WayView",
    "angler",
    "bench",
    "chart",
    "departures",
    "fight",
    "journal",
    "lapse",
    "line",
    "next_goal",
    "quests",
    "rest",
    "rising",
    "shop",
    "status",
    "trainers",
    "water",
]
