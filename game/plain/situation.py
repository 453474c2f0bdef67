"""Tells what has happened and what needs an answer. A listener cannot skim, so little is said twice."""

from collections.abc import Iterator, Sequence

from game.engine import commands, events, views
from game.engine.fishing.advice import Advice
from game.engine.game import Game
from game.engine.voyage.stops import STOPS
from game.pages import home, shop, status, story
from game.pages.fishing import fight as fight_words
from game.pages.fishing import hints, nerve, price, water
from game.pages.voyage import body, homeward, lair, summary, ways
from game.pages.words import Words
from game.phrase import N_
from game.plain.expedition import at_a_lock, expedition_ended
from game.plain.lines import Told, aloud, one_line, type_it
from game.plain.voyage import at_a_stop, chart_rules
from game.script.grammar import spell
from game.text import things
from game.text.amounts import coins
from game.text.language import say
from game.text.narration import Narrator


def quoted(command: str) -> str:
    """Name a command in a hint, where the screens name a key."""
    return say("“{words}”", words=command)


class Situation:
    def __init__(self, game: Game) -> None:
        self._game, self._narrator = game, Narrator()
        self._said: set[object] = set()
        self._said_at_this_stop: set[object] = set()
        self._shadows_told = ""
        self._biting = False

    def in_full(self) -> Iterator[Told]:
        game, now = self._game, views.status(self._game)
        yield from (status.angler(now), status.hour_and_sky(now), water.conditions(now))
        if fight := views.fight(game):
            yield one_line(_quarry(fight), fight_words.stance(fight, waiting=False))
            yield from map(nerve.quirk, fight.quirks)
            yield one_line(price.product(fight.coins, fight.nerve), nerve.outcomes(views.outcomes(game)))
            yield self._turn(fight, advise=True, in_full=True)
            return
        if not now.on_voyage and (goal := views.next_goal(game)):
            yield shop.goal(goal)
        yield from self._prompt((), in_full=True)

    def after(self, happened: Sequence[events.Event]) -> Iterator[Told]:
        """The news, and what needs an answer next."""
        game, kinds = self._game, set(map(type, happened))
        if events.LineCast in kinds:
            self._shadows_told = ""
        if self._biting and not views.line(game) and not kinds & {events.Struck, events.Frightened}:
            yield say("You bring the lure back, and leave the fish that was biting.")
        self._biting = False
        if not (fight := views.fight(game)):
            yield from self.news(happened)
            yield from self._prompt(happened)
            return
        if kinds & {events.Hooked, events.PhaseBegan}:
            yield one_line(_quarry(fight), coins(fight.price), "" if fight.gentle else nerve.hook(fight))
            yield from (*map(nerve.quirk, fight.quirks), body.weary_warning(game))
        yield from self.news(happened)
        yield self._turn(fight, advise=fight.gentle or events.MoveLearnt in kinds)

    def news(self, happened: Sequence[events.Event]) -> Iterator[Told]:
        for remark in self._narrator.tell([one for one in happened if not isinstance(one, events.Arrived)]):
            yield say(remark.phrase)
        for event in happened:
            yield from self._more_about(event)

    def _more_about(self, event: events.Event) -> Iterator[Told]:
        """What the screens show of an event besides its remark."""
        game = self._game
        match event:
            case events.PageFound(page, ending):
                yield story.logbook_title(page)
                yield from map(story.handwriting, page.text)
                yield from story.the_end(game) if ending else ()
            case events.VoyageEnded(record):
                yield one_line(*summary.in_words(game.catalog, record))
                yield from filter(None, [summary.replay_in_words(game.catalog, record.best)])
            case events.PriceMoved(beat):
                yield one_line((price.beat_words(beat), f": {coins(beat.price)}"))
            case events.Landed() if event.worth and (
                beats := event.beats[0 if event.grandeur else event.shown :]
            ):
                yield one_line(price.count_aloud(beats))
            case events.Taught("kit"):
                yield type_it("kit")
            case events.Taught(topic):
                yield from filter(None, [hints.arrival(topic, quoted)])
            case events.RequestDone(_, request):
                yield home.said(request.thanks)
            case events.PersonSpoke():
                yield type_it("quests")
            case events.Sang():
                yield say("It goes: {tune}.", tune=things.tune(event.notes))
            case events.ArtifactMade(made):
                yield say("Your artifact: {artifact}.", artifact=things.artifact(game.catalog, made))
            case events.ExpeditionEnded():
                yield from expedition_ended(game, event)
            case events.Embarked() | events.LegBegan() if chart := views.chart(game):
                yield from chart_rules(chart)
            case events.Arrived("lair") if chart := views.chart(game):
                yield one_line(*lair.entrance(chart))
            case events.Arrived() if ground := views.water(game).ground:
                yield ways.character(ground)
            case events.Arrived(kind):
                yield one_line(say(STOPS[kind].name), say(STOPS[kind].text) if self._is_news(kind) else "")
            case events.TechniqueOpened():
                yield type_it("techniques")
            case events.LevelReached():
                yield story.where_to_spend_points(quoted)
            case events.Bought(item) if item.id in game.catalog.waters:
                yield type_it(spell(commands.Travel(item.id)))

    def _turn(self, fight: views.FightView, advise: bool, in_full: bool = False) -> str:
        """What is urgent comes first, so that a listener can answer before the rest is read."""
        game, rules, dare = self._game, self._game.catalog.rules.fight, fight.dare
        told = [
            fight_words.alarm(fight, quoted),
            fight_words.tell(fight, views.status(game).water),
            nerve.quirk(fight.doubt) if fight.doubt else "",
            fight_words.progress(fight),
            fight_words.readings(fight, rules, in_full),
            nerve.hook(fight) if in_full or fight.grip < fight.most_grip else "",
            fight_words.haul(fight, quoted) if in_full or fight.distance == fight.start else "",
            nerve.push_aloud(fight, dare, _typed(dare.key)) if dare and dare.possible else "",
        ]
        if cost := nerve.safe_cost(fight):
            told.append(say("Playing safe {cost}.", cost=cost))
        # The push is never the only one named, or it would be taken for advice.
        advise |= bool(dare) and not fight.doubtful
        # Which way to lean is a sum that a listener should not have to do.
        if fight.dark or not (advise or fight.alarm or fight.side or fight.doubt or not fight.telling):
            return one_line(*told)
        safe = (
            N_("The usual answer, in doubt: {command}") if fight.doubt else N_("The safe answer: {command}")
        )
        return f"{one_line(*told)} {say(safe, command=_typed(fight.advised))}"

    def _prompt(self, happened: Sequence[events.Event], in_full: bool = False) -> Iterator[Told]:
        game = self._game
        now, lure = views.status(game), views.line(game)
        if now.epitaph:
            page = story.heirlooms_page(game)
            yield from (one_line(*story.gravestone(game)), page.title, page)
            yield say("To name an heir, type, say: heir Robin rod")
        elif now.lapse:
            yield one_line(water.time_skip(now.lapse), say("Press Enter."))
        elif way := views.way_home(game):
            yield homeward.page(way)
        elif lure:
            self._biting = lure.phase == "bite"
            yield f"{aloud(water.lure(lure, gentle=False))} {self._what_to_type(lure)}"
        else:
            if "bait" in now.unfolded and (bait := views.bait(game)):
                yield one_line((say("Live bait"), ", ", nerve.bait(bait)), type_it("bait"))
            if chart := views.chart(game):
                yield from self._at_a_stop(chart, happened, in_full)
            else:
                yield from self._at_the_landing(now, in_full)

    def _what_to_type(self, lure: views.LineView) -> str:
        if lure.phase == "bite":
            return say("Press Enter to strike.") if self._is_news("bite") else ""
        return say(
            "Press Enter to wait, or type: {command}", command="twitch" if lure.can_twitch else "strike"
        )

    def _at_the_landing(self, now: views.StatusView, in_full: bool) -> Iterator[Told]:
        game = self._game
        goal = views.next_goal(game)
        if goal and not goal.offer.refusal and self._is_news(goal.offer) and not in_full:
            yield shop.goal(goal)
        if (rising := hints.rising(game)) and self._is_news("rest"):
            yield f"{aloud(rising)} {type_it('rest')}"
        counting = (quest := views.story(game)) and quest.fish_first  # each new count is no news
        if (step := story.next_step(game)) and (
            self._is_news("count" if counting else aloud(step)) or in_full
        ):
            yield step
        if not in_full:
            yield say("You have {coins}.", coins=coins(now.coins))
        yield from self._shadows(in_full)

    def _at_a_stop(
        self, chart: views.ChartView, happened: Sequence[events.Event], in_full: bool
    ) -> Iterator[Told]:
        if chart.toll and chart.toll.moored:
            yield from at_a_lock(
                self._game, in_full or any(isinstance(one, events.BoonsOffered) for one in happened)
            )
            return
        arrived = any(isinstance(one, events.Arrived | events.Embarked | events.LegBegan) for one in happened)
        if arrived:
            self._said_at_this_stop.clear()
        yield from at_a_stop(self._game, chart, self._is_news_here, arrived, in_full)
        if chart.fish_here and not (chart.overfull or chart.awaits_answer or (chart.picking and not in_full)):
            yield ways.casts_left(chart)
            yield from self._shadows(in_full)

    def _shadows(self, in_full: bool) -> Iterator[Told]:
        shadows = views.water(self._game).shadows
        for quirk in (quirk for one in shadows for quirk in one.quirks):
            if in_full or self._is_news(quirk.id):
                yield nerve.quirk(quirk)
        listed = "; ".join(f"{one.place}: {aloud(water.shadow(one, in_full=False))}" for one in shadows)
        told, self._shadows_told = self._shadows_told, one_line(listed or water.shadow(None))
        if in_full and shadows:
            yield from ((f"{one.place}: ", water.shadow(one)) for one in shadows)
        elif in_full or told != self._shadows_told:
            yield self._shadows_told
        if shadows and self._is_news("cast"):
            yield say("To cast at a shadow, type its number. Enter alone picks one for you.")

    def _is_news(self, what: object) -> bool:
        return _add_if_new(what, self._said)

    def _is_news_here(self, what: object) -> bool:
        return _add_if_new(what, self._said_at_this_stop)


def _add_if_new(what: object, said: set[object]) -> bool:
    new = what not in said
    said.add(what)
    return new


def _typed(key: Advice) -> str:
    return spell(commands.Heave() if key == "heave" else commands.SetStance(key))


def _quarry(fight: views.FightView) -> Words:
    return (
        say("On the line: {fish}.", fish=fight.species) if fight.known else say("On the line: something new.")
    )
