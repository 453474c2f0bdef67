"""The shape of rules.toml, where each number is explained."""

from game.dice import Expression
from game.engine.catalog.base import Count, Data, Effects, Positive
from game.engine.catalog.fish import Answer, Reaction
from game.engine.catalog.words import Stat


class TimeRules(Data, frozen=True):
    start: Count
    dawn: Count
    dusk: Count
    menu_ticks: Count
    pick_ticks: Count
    scene_ticks: Count
    fork_ticks: Count
    lapse_ticks_an_hour: Positive
    longest_wait: Positive
    journey_hours: tuple[Positive, Positive]
    sleep: Positive
    sleep_every_ticks: Count
    weather_hours: Expression
    ticks_between_places: Count
    ticks_between_ideas: Count


class GrowthRules(Data, frozen=True):
    check_after: Count
    level_factor: tuple[Positive, Positive]
    share: tuple[Positive, Positive]
    counter: Positive
    reflexes: Count
    reflex_base: Positive
    reflex_divisor: Positive
    reflex_tell: int
    class_points: tuple[int, int]
    class_tenths: tuple[Positive, Positive]
    primary: Expression
    major: Expression
    minor: Expression
    other: Expression
    level_offset: Count
    level_step: Positive
    points: Expression
    ceiling: Positive
    lower_ceiling: Positive
    oath_ceiling: Positive
    mastery: tuple[tuple[Positive, Positive], ...]
    mastery_divisor: Positive
    legendary: Positive
    stop_bonus: Count
    honed_from: Count
    stealth_minutes: Positive
    attribute_start: Count
    attribute_top: Positive
    attribute_practice: Positive
    traits: Count


class RustRules(Data, frozen=True):
    step: Positive
    layers: Positive
    points: Positive
    shed_uses: Positive
    very_rusty_rank: Positive
    rusty: Positive
    very_rusty: Positive


class LessonRules(Data, frozen=True):
    member: Positive
    stranger: Positive
    limit: Positive
    uses: Expression
    minutes: Positive
    cooldown: Count
    office_homecomings: Positive


class TechniqueRules(Data, frozen=True):
    places: tuple[Positive, ...]
    tiers: tuple[tuple[Positive, Count], ...]

    @property
    def prices(self) -> dict[int, int]:
        """List the prices for a member, by the value of the skill that a technique needs."""
        return dict(self.tiers)


class ShopRules(Data, frozen=True):
    upgrades: tuple[Positive, Positive, Positive]
    supplies: dict[str, Positive]
    supply_limit: Positive
    fittings: Positive


class CastRules(Data, frozen=True):
    shadows: Positive
    arrival: Expression
    scare: Count
    stay: Expression
    leaving: Count
    wary_stay: Positive
    distance: Expression
    reach: Positive
    scatter: Expression
    miss_wait: Count
    flight: Positive
    sink: Positive
    wait: Expression
    dear_wait: Count
    dearest: Positive
    twitches: Count
    twitch_cut: Count
    twitch_rest: Count
    light_hook: Positive
    bolt: Count
    nibbles: Expression
    nibble: Positive
    nibble_gap: Expression
    window: Positive
    insight_step: Positive
    risky: Positive
    dry_spell: Positive
    stray_after: Positive
    stray_again: Count
    gentle_distance: Expression
    gentle_fish: Count
    taste: Positive
    taste_after: Positive
    shadows_afloat: Positive


class FightRules(Data, frozen=True):
    tell: Positive
    long_tell: Positive
    gentle_tell: Positive
    gentle_drag: Positive
    gentle_power: Positive
    dear_drag: Count
    drag_each_bait: Count
    taut: Positive
    red: Positive
    slack: Positive
    rise: Positive
    fall: Positive
    grace: Count
    close_snag: Positive
    endurance: Positive
    breath: Positive
    breath_ticks: Positive
    critical: Count
    heavy: Positive
    plain_feints: Count
    trance_after: Positive
    mastered: Positive
    haul_load: Positive
    haul_ticks: Positive
    wind_up: dict[Answer, Reaction]


class NerveRules(Data, frozen=True):
    crux: Positive
    pips: Positive
    slip: Positive
    landing_pushes: Positive
    least_risk: Count
    mood: Expression
    risk_each_push: Count


class PlanRules(Data, frozen=True):
    moves: tuple[Expression, ...]
    round: Positive
    fewest: Positive
    tell: Positive
    follow: Positive
    drag: Positive
    desperate_load: Positive


class QuirkRules(Data, frozen=True):
    after: Count
    afloat: Count
    each_row: Count
    each_bait: Count
    second: Positive


class BaitRules(Data, frozen=True):
    after: Count
    takes: tuple[Positive, ...]
    surest: Positive
    worth: Positive
    heavier: Positive
    outsize: Positive
    wait: Positive


class BodyRules(Data, frozen=True):
    fight: Count
    heave: Count
    lesson: Count
    leg: Count
    swim: Count
    weary: dict[str, Positive]
    drowsy_hours: Positive
    hunger: dict[str, Positive]
    rage_after: Positive
    tantrum_at: int
    calmed_to: int
    thought_rest: Count
    night_leg: Count
    weary_notice: Count
    wounds: dict[str, str]
    rage_nerve: Positive
    night_spirits: int


class VoyageRules(Data, frozen=True):
    dice: Expression
    hull: Positive
    hold: Positive
    stores: Count
    meal_hours: Positive
    sight: Positive
    offers: Positive
    leg: Positive
    rowing_uses: Count
    home_leg: Count
    dark: Count
    swim_need: Positive
    swim_minutes: Count
    page_bearings: Count
    tide_bigger: Count
    near_miss: Count
    easy_rows: Count
    kept: Positive


class HomeRules(Data, frozen=True):
    die: Expression
    dice: Positive
    daylight: Count
    piloting: Positive
    reaches: tuple[Count, Count, Count]
    foul: Count


class ExpeditionRules(Data, frozen=True):
    fewest_legs: Positive
    rod: str
    lure: str
    rows: tuple[Positive, ...]
    home_needs: tuple[Expression, Expression, Expression]
    tolls: tuple[Positive, ...]
    beyond: Positive
    prizes: tuple[Positive, ...]
    prize_each_tide: Count
    boons_sold: Positive
    lessons_sold: Positive
    taught: tuple[str, ...]
    prices: dict[str, Positive]
    lesson: Count
    lent_skill: Count
    kept: Positive


class BoonRules(Data, frozen=True):
    places: Positive
    skip: Effects
    redraw: Positive
    weight: Positive
    held_weight: Positive
    duo_weight: Positive
    rare_weight: Positive
    plain_picks: Count


class BenchRules(Data, frozen=True):
    rank_base: Count
    rank_step: Positive
    xp: Expression
    minutes: Positive
    quality: Expression
    grades: tuple[Positive, ...]
    botch: Positive
    favourite: Count
    creel: Positive
    find: Positive
    find_after: Count
    dressings: Positive
    dressing_fish: Positive
    meal_minutes: Positive
    meal: dict[Stat, int]
    trophy: dict[Stat, int]
    refit: Positive
    mend: Positive
    cook: Positive
    build_salvage: Positive
    gaff_xp: Count
    shanty_every_ticks: Count
    instruments: Positive
    familiarity: Expression
    rumour_chance: Count
    mood_rank: Count
    mood_chance: Count
    mood_hours: Positive
    mood_demand: Positive


ByGrade = tuple[Count, Count, Count, Count, Count, Count]


class KitRules(Data, frozen=True):
    fly_ranks: tuple[Count, Count, Count, Count, Count]
    fly_weight: ByGrade
    dish_rows: ByGrade
    dish_rest: Count
    trophy_price: Count
    trophy_gift: Count
    shanty_rerolls: ByGrade
    shanty_spirits: Count


class QuestRules(Data, frozen=True):
    remembered: Positive
    scale_base: Positive
    scale_power: tuple[Positive, Positive]
    scale_top: Positive
    earn: tuple[Positive, ...]
    earn_reward: Positive
    cast: tuple[Positive, ...]
    cast_growth: Positive
    cast_uses: Count
    species: tuple[Positive, ...]
    heavy: Positive
    minutes: tuple[Positive, Positive]
    rewards: dict[str, Expression]
    bonus: Count


class HarbourRules(Data, frozen=True):
    request_pay: dict[str, Count]
    work_prices: tuple[Count, ...]
    voyage_taught: Count
    pond_taught: Count
    calls_at: tuple[Positive, ...]


class Rules(Data, frozen=True):
    number: Positive
    time: TimeRules
    growth: GrowthRules
    rust: RustRules
    lessons: LessonRules
    techniques: TechniqueRules
    shop: ShopRules
    cast: CastRules
    fight: FightRules
    nerve: NerveRules
    plans: PlanRules
    quirks: QuirkRules
    bait: BaitRules
    body: BodyRules
    voyage: VoyageRules
    home: HomeRules
    expedition: ExpeditionRules
    boons: BoonRules
    bench: BenchRules
    kit: KitRules
    quests: QuestRules
    harbour: HarbourRules
