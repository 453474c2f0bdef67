"""The angler's sheet: skills, crafts, the body and the character."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from rich.text import Text

from game.engine import views
from game.phrase import N_, printable
from game.text import amounts
from game.text.language import say
from game.ui import theme
from game.ui.angler import abilities, body, character
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.widgets import Row, notes
from game.ui.widgets.list_detail import Item, Page


class AnglerScreen(ListDetailScreen):
    PICTURE_FROM = 38
    HELP_TEXT = (
        N_("Skills grow by use. The bar fills as you use one; at ▲ it will rise when you rest."),
        N_("A figure in brackets is what rust and conditions leave of a skill. Its true value is safe."),
        N_("In a skill left unused, idle fills neglect, neglect fills decay, and decay adds rust."),
        N_("Your three primary skills, best two majors and best minor make your level."),
    )

    def pages(self) -> Sequence[Page]:
        sheet, status, catalog = views.angler(self.game), views.status(self.game), self.game.catalog
        caption = self._caption(sheet, status)
        crafts = [self._row(one, sheet, amounts.rank_name(catalog, one.rank)) for one in sheet.crafts]
        return (
            Page("skills", say("Skills"), "home", caption, list(self._skill_rows(sheet))),
            Page("crafts", say("Crafts"), "home", caption, crafts),
            Page("body", say("Body"), "home", caption, list(body.rows(sheet))),
            Page("self", say("Self"), "home", caption, list(character.rows(catalog, sheet, status))),
        )

    def opening(self) -> str | None:
        sheet = views.angler(self.game)
        if not sheet.bandage.refusal:
            return "bandage"
        return next((one.attribute.id for one in sheet.attributes if not one.spend.refusal), None)

    def _caption(self, sheet: views.AnglerView, status: views.StatusView) -> Text:
        rank = amounts.rank_name(self.game.catalog, status.rank)
        title = say("{rank} {profession}", rank=rank, profession=status.profession)
        caption = Text.assemble(
            (printable(status.name), f"bold {theme.BRIGHT}"),
            "  ",
            (title, status.profession.colour),
            "\n",
            notes.quiet(say("Level {level}", level=sheet.level)),
            " ",
            notes.meter(*sheet.level_progress, 10, theme.GOLD),
            no_wrap=True,
            overflow="ellipsis",
        )
        if sheet.points:
            caption.append(" " + say("{count} to spend", count=sheet.points), theme.GOLD)
        return caption

    def _skill_rows(self, sheet: views.AnglerView) -> Iterator[Row]:
        for tier, skills in groupby(sheet.skills, lambda skill: skill.tier):
            yield Row(say(abilities.TIERS[tier]), heading=True)
            yield from (self._row(one, sheet, str(one.value)) for one in skills)

    def _row(self, view: views.AbilityView, sheet: views.AnglerView, value: str) -> Row:
        name = Text(notes.named(view.ability))
        if view.rust:
            name.append(" " + "~" * view.rust, abilities.RUST)
        now = Text(f"({view.effect})" if view.effect < view.value else "", theme.BAD)
        item = Item(view.ability.id, partial(abilities.explain, self.game.catalog, view, sheet))
        return Row(name, Text.assemble(now, " ", value), abilities.nearness(view), value=item)
