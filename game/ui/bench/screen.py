"""The bench: the crafts at a glance, a page of jobs for each, and the strange mood."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text

from game.engine import events, views
from game.engine.daytime import HOUR
from game.engine.state.harbour import Artifact
from game.phrase import N_, Phrase
from game.text import amounts, effects, things
from game.text.language import say
from game.ui import theme
from game.ui.angler import abilities
from game.ui.bench import jobs
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.widgets import Row, notes, styled
from game.ui.widgets.list_detail import Item, Page, scene_setting, speech
from game.ui.widgets.notes import Notes


class BenchScreen(ListDetailScreen):
    HELP_TEXT = (
        N_("Crafts are never needed, and always help. A job uses salvage or a recent catch."),
        N_("Salvage comes up now and then with a fish. The fishmonger sells a catch back for what he paid."),
        N_("A higher rank works faster and makes better grades, and a better grade does more."),
    )
    _song: events.Sang | None = None

    def pages(self) -> Sequence[Page]:
        view, catalog = views.bench(self.game), self.game.catalog
        pages = []
        for craft in view.crafts:
            ability = craft.sheet.ability
            if ability.id == "shanties":
                rows = list(jobs.instrument_rows(catalog, view, lambda: self._song))
                caption = speech(say("Sing if you must. They tip more when you stop."))
                pages.append(Page(ability.id, notes.named(ability), "inn", caption, rows))
            elif rows := list(jobs.rows(catalog, craft, self.shell.look)):
                pages.append(
                    Page(ability.id, notes.named(ability), "bench", self._standing(craft.sheet), rows)
                )
        caption = scene_setting(say("Grandfather's bench. Everything is exactly where he lost it."))
        rows = list(self._overview(view, {page.key for page in pages}))
        return [Page("bench", say("All crafts"), "bench", caption, rows), *pages]

    def after(self, item: Item, happened: list[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Sang):
                self._song = event
                self.redraw()
            elif isinstance(event, events.MoodStruck):
                self.list_detail.go_to("mood")

    def _standing(self, sheet: views.AbilityView) -> Text:
        rank = Text(amounts.rank_name(self.game.catalog, sheet.rank), f"bold {theme.BRIGHT}")
        return Text.assemble(rank, "\n", "" if sheet.at_top else notes.progress(sheet.progress, sheet.needed))

    def _overview(self, view: views.BenchView, with_pages: set[str]) -> Iterator[Row]:
        catalog, sheet = self.game.catalog, views.angler(self.game)
        if mood := view.mood:
            item = Item("mood", partial(_explain_mood, mood), Phrase("Make it"), mood.offer)
            yield Row(
                Text(say("A strange mood"), theme.RARE), amounts.duration(mood.hours * HOUR), value=item
            )
        if view.artifact:
            item = Item("mood", partial(self._explain_artifact, view.artifact))
            yield Row(Text(say("◆ Artifact"), theme.GOLD), value=item)
        for craft in view.crafts:
            ability, explain = craft.sheet.ability, partial(abilities.explain, catalog, craft.sheet, sheet)
            item = Item(f"to:{ability.id}", explain)
            if ability.id in with_pages:
                item = Item(
                    item.key,
                    explain,
                    Phrase("See the jobs"),
                    choose=partial(self.list_detail.go_to, ability.id),
                )
            rank = notes.quiet(amounts.rank_name(catalog, craft.sheet.rank))
            yield Row(notes.named(ability), rank, abilities.nearness(craft.sheet), value=item)
        yield Row("", heading=True)
        pieces = str(sum(count for _, count in view.salvage))
        yield Row(say("Salvage"), pieces, value=Item("salvage", partial(_explain_salvage, view, sheet)))
        working = len(view.dressings) + bool(view.meal) + bool(view.refit) + len(view.trophies)
        yield Row(say("In effect"), str(working), value=Item("effects", partial(_explain_effects, view)))

    def _explain_artifact(self, artifact: Artifact) -> Notes:
        yield notes.heading(things.artifact(self.game.catalog, artifact), colour=theme.GOLD)
        yield scene_setting(say("You do not remember making it. It is yours for good."))
        yield ""
        yield from notes.gains(self.game.catalog.crafts[artifact.craft].artifact_gives)


def _explain_mood(mood: views.MoodView) -> Notes:
    left = say("{time} left", time=amounts.duration(mood.hours * HOUR))
    yield notes.heading(say("A strange mood"), left, theme.RARE)
    yield styled(Phrase("{craft} is all you can think of. You must have:", craft=mood.craft))
    yield ""
    yield notes.figures(
        (notes.named(one), notes.progress(min(held, wanted), wanted, 8)) for one, held, wanted in mood.demands
    )
    yield ""
    yield say("In time, it makes an artifact, and you Legendary. Too late, and you go mad for a while.")
    yield ""
    yield notes.quiet(say("Keep fishing: what you need will come up with the catch."))


def _explain_salvage(view: views.BenchView, sheet: views.AnglerView) -> Notes:
    yield notes.heading(say("Salvage"))
    yield notes.quiet(say("It comes up now and then with a fish, and out of wrecks."))
    yield ""
    yield notes.figures(
        (notes.named(one), str(count), notes.flavour(one.text)) for one, count in view.salvage
    )
    yield ""
    favourite = Phrase("◆ Your favourite is {material}: it makes better grades.", material=sheet.favourite)
    yield styled(favourite, material=theme.GOLD)


def _explain_effects(view: views.BenchView) -> Notes:
    yield notes.heading(say("In effect"))
    lines = [
        Phrase(
            "On the lure: {material}, {grade}, for {count} more {count:fish|fish}.",
            material=one,
            grade=grade,
            count=fish,
        )
        for one, grade, fish in view.dressings
    ]
    if view.meal:
        lines.append(
            Phrase(
                "A meal, {grade}, for {time} more.", grade=view.meal[0], time=amounts.duration(view.meal[1])
            )
        )
    if view.refit:
        lines.append(Phrase("{count} more {count:plank|planks} for the next voyage.", count=view.refit))
    if not lines and not view.trophies:
        yield notes.quiet(say("Nothing yet. What you make here will be listed."))
    yield from map(styled, lines)
    if view.gives:
        yield notes.good(effects.stats(view.gives))
    if view.trophies:
        yield ""
        yield say("On the wall:")
        yield notes.figures((notes.named(species), say(grade.name)) for species, grade in view.trophies)
