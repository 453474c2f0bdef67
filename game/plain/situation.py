"""What needs an answer now. A listener cannot skim, so what has been said once is not said again."""

from collections.abc import Sequence

from game.engine import commands, events, views
from game.engine.game import Game
from game.pages import shop
from game.phrase import Phrase
from game.plain.lines import type_it
from game.script.grammar import spell
from game.text import effects, things
from game.text.amounts import coins
from game.text.language import say
from game.text.narration import narrate_all
from game.text.reports import journal, voyage, water
from game.text.reports.base import Report, joined


class Situation:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._said: set[object] = set()
        self._shadows_told = ""

    def in_full(self) -> Report:
        game = self._game
        self._said.clear()
        yield from water.status(game)
        if fight := views.fight(game):
            yield water.fight_in_full(fight)
            yield self._fight(fight, advise=True)
            return
        if not views.chart(game) and (goal := views.next_goal(game)):
            yield shop.goal(goal)
        yield from self._prompt((), in_full=True)

    def after(self, happened: Sequence[events.Event]) -> Report:
        """The news, and what needs an answer next."""
        if any(isinstance(one, events.LineCast) for one in happened):
            self._shadows_told = ""
        if not (fight := views.fight(self._game)):
            yield from self.news(happened)
            yield from self._prompt(happened)
            return
        if any(isinstance(one, events.Hooked | events.PhaseBegan) for one in happened):
            yield water.quarry(fight)
        yield from self.news(happened)
        new_move = any(isinstance(one, events.MoveLearnt) for one in happened)
        yield self._fight(fight, advise=fight.gentle or new_move)

    def news(self, happened: Sequence[events.Event]) -> Report:
        for remark in narrate_all([one for one in happened if not isinstance(one, events.Arrived)]):
            yield say(remark.phrase)
        for event in happened:
            yield from self._tale(event)

    def _tale(self, event: events.Event) -> Report:
        game = self._game
        match event:
            case events.PageFound(page):
                yield from journal.page(page)
            case events.VoyageEnded(record):
                yield from things.voyage_summary(game.catalog, views.status(game).name, record)[1:]
            case events.Sang():
                yield say("It goes: {tune}.", tune=things.tune(event.notes))
            case events.ArtifactMade(made):
                yield say("Your artifact: {artifact}.", artifact=things.artifact(game.catalog, made))
            case events.Arrived(kind):
                yield joined(f"{effects.stop_name(kind)}.", self._is_news(kind) and effects.stop_text(kind))
            case events.LevelReached():
                yield say("To spend your points, type: angler")
            case events.Bought(item) if item.id in game.catalog.waters:
                yield type_it(spell(commands.Travel(item.id)))

    def _fight(self, fight: views.FightView, advise: bool) -> str:
        safe = spell(commands.Heave() if fight.advised == "heave" else commands.SetStance(fight.advised))
        # Which way to lean is a sum that a listener should not have to do.
        advise = advise or bool(fight.alarm or fight.side) or not fight.telling
        return joined(
            water.fight(self._game, fight),
            fight.can_haul
            and fight.distance == fight.start
            and say("You know this fish, and may type: haul"),
            advise and say("The safe answer: {command}", command=safe),
        )

    def _prompt(self, happened: Sequence[events.Event], in_full: bool = False) -> Report:
        game = self._game
        now, lure = views.status(game), views.line(game)
        if now.epitaph:
            yield say("Here lies {name}. “{epitaph}”", name=now.name, epitaph=Phrase(now.epitaph))
            yield say("An heir keeps the journal, and the rod, lure or boat. Type, say: heir Robin rod")
        elif now.lapse:
            yield say("The hours are passing. Press Enter.")
        elif lure and lure.phase == "bite":
            yield joined(say("A bite!"), self._is_news("bite") and say("Press Enter to strike."))
        elif lure and lure.can_twitch:
            yield say("The fish is watching the lure. Press Enter to wait, or type: twitch")
        elif lure:
            yield say("The lure is out. Press Enter to wait, or bring it back with: strike")
        elif chart := views.chart(game):
            yield from self._at_a_stop(chart, happened, in_full)
        else:
            yield from self._at_the_landing(now, in_full)

    def _at_the_landing(self, now: views.StatusView, in_full: bool) -> Report:
        goal, seen = views.next_goal(self._game), views.water(self._game)
        if goal and not goal.offer.refusal and self._is_news(goal.offer) and not in_full:
            yield shop.goal(goal)
        if views.rising(self._game) and self._is_news("rest"):
            yield say("A rest would raise your skills. Type: rest")
        if not seen.gentle and not self._game.world.tally("voyages") and self._is_news("voyage"):
            yield say("You are ready for a voyage. To hear about it, type: chart")
        if not in_full:
            yield say("You have {coins}.", coins=coins(now.coins))
        yield from self._shadows(seen, in_full)

    def _at_a_stop(self, chart: views.ChartView, happened: Sequence[events.Event], in_full: bool) -> Report:
        if chart.overfull:
            yield say("The hold is over full. The cheapest fish is this one; for the others, type: hold")
            yield voyage.held(chart.hold[0])
            return
        if any(isinstance(one, events.Arrived | events.Embarked) for one in happened):
            self._said = {said for said in self._said if not isinstance(said, tuple)}
        if chart.scene and self._is_news(("scene", chart.scene.id)):
            yield from voyage.scene(chart)
        yield from voyage.choices(chart)
        if chart.awaits_answer or (chart.shrine and not in_full):
            yield from [voyage.boat(chart)] if chart.awaits_answer else []
            return
        ways = list(voyage.ways(chart))
        # While there is more to do here, the ways are told again only when the odds of getting home move.
        if self._is_news(("ways", chart.way_home.chance)) or not (chart.fish_here or chart.choices):
            yield voyage.boat(chart)
            yield from ways
        if chart.fish_here:
            yield say("{count} {count:fish|fish} left here.", count=chart.fish_here)
            yield from self._shadows(views.water(self._game), in_full)

    def _shadows(self, seen: views.WaterView, in_full: bool) -> Report:
        told, self._shadows_told = self._shadows_told, water.shadows(seen)
        if in_full and seen.shadows:
            yield from map(water.shadow, seen.shadows)
        elif in_full or told != self._shadows_told:
            yield self._shadows_told
        if seen.shadows and self._is_news("cast"):
            yield say("To cast at a shadow, type its number. Enter alone picks one for you.")

    def _is_news(self, what: object) -> bool:
        news = what not in self._said
        self._said.add(what)
        return news
