"""What a player can see, with prices, odds and refusals worked out: `views.shop(game)`."""

# mypy: implicit-reexport
from game.engine.views.of_angler import AbilityView, AnglerView, AttributeView, ConditionView, angler
from game.engine.views.of_bench import BenchView, CraftView, InstrumentView, JobView, MoodView, bench
from game.engine.views.of_body import BodyView, body
from game.engine.views.of_build import (
    BuildView,
    CardView,
    KnownBoonView,
    PickView,
    all_boons,
    build,
    pick,
    replay,
)
from game.engine.views.of_chart import (
    ChartView,
    ChoiceView,
    StopView,
    WayView,
    chart,
)
from game.engine.views.of_departure import DepartureView, departures
from game.engine.views.of_design import DesignView, design
from game.engine.views.of_expedition import (
    ExpeditionView,
    LegView,
    LockView,
    LockWareView,
    OutsetView,
    TollView,
    expedition,
    outset,
    toll,
)
from game.engine.views.of_grounds import DwellerView, GroundView
from game.engine.views.of_home import (
    PersonView,
    RequestView,
    WorkView,
    harbour_changes,
    harbour_works,
    people,
)
from game.engine.views.of_homeward import (
    HeldView,
    HomewardView,
    ReachView,
    TurningView,
    turning_at,
    way_home,
)
from game.engine.views.of_journal import (
    FeatView,
    JournalView,
    SpeciesView,
    heirlooms,
    journal,
    logbook,
    past_voyages,
)
from game.engine.views.of_kit import KitView, PackingView, WareView, kit, pack
from game.engine.views.of_pond import ResidentView, pond
from game.engine.views.of_prompt import (
    OutcomesView,
    PromptView,
    PushView,
    StandingView,
    outcomes,
    prompt,
    standing,
)
from game.engine.views.of_rest import RespiteView, RestView, can_sleep, respite, rest, rising
from game.engine.views.of_shop import (
    FittingView,
    Goal,
    LadderView,
    LicenceView,
    ShopView,
    TackleView,
    income,
    next_goal,
    shop,
)
from game.engine.views.of_status import (
    LapseView,
    MomentView,
    QuestView,
    StatusView,
    lapse,
    moment,
    quests,
    status,
)
from game.engine.views.of_stop import here
from game.engine.views.of_techniques import KnownTechniqueView, NewTechniqueView, TechniquesView, techniques
from game.engine.views.of_trainers import LessonView, SchoolView, TrainersView, memberships, trainers
from game.engine.views.of_unfolding import (
    fresh_idea,
    known_controls,
    newcomer,
    news_in,
    story,
    tide_to_win,
    unfolded,
)
from game.engine.views.of_water import (
    BaitView,
    FightView,
    LineView,
    ShadowView,
    WaterView,
    bait,
    fight,
    line,
    tackle_box,
    water,
)
from game.engine.views.offer import Offer
