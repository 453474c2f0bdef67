"""The schools: a directory of them, a page of lessons for each, and the Masters."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.text import Text

from game.engine import views
from game.engine.catalog import School
from game.phrase import N_, Phrase
from game.text import amounts, things
from game.text.amounts import percent
from game.text.language import say
from game.ui import theme
from game.ui.frames.list_detail import ListDetailScreen
from game.ui.widgets import Row, gauge, notes, styled
from game.ui.widgets.list_detail import Item, Page, scene_setting, speech
from game.ui.widgets.notes import Notes

_KINDS = {
    "guild": N_("A guild: it teaches members only."),
    "shrine": N_("A shrine: it teaches anyone, and members for much less."),
    "order": N_("An order: it teaches nothing."),
}


class TrainersScreen(ListDetailScreen):
    RIGHT = (1, 2, 3)
    HELP_TEXT = (
        N_("A lesson gives a skill many uses at once. The point itself comes when you next rest."),
        N_("“Odds” is the chance that a lesson is enough for the next point. If not, its uses are kept."),
        N_("Each school has a page. The first page lists them all, with who is open."),
    )

    def pages(self) -> Sequence[Page]:
        view = views.trainers(self.game)
        return (
            self._directory(view),
            *(self._school(view, one) for one in view.schools),
            self._masters(view),
        )

    def opening(self) -> str | None:
        """The likeliest lesson that a school of one's own will give now. With none, the directory."""
        own = [
            (not lesson.ready, lesson.chance, _key(one.school, lesson))
            for one in views.trainers(self.game).schools
            if one.member
            for lesson in one.lessons
            if not lesson.offer.refusal
        ]
        return max(own, key=lambda each: each[:2])[2] if own else None

    def _directory(self, view: views.TrainersView) -> Page:
        rows = []
        for one in view.schools:
            visit = partial(self.list_detail.go_to, one.school.id)
            item = Item(
                f"to:{one.school.id}", partial(self._explain_school, view, one), Phrase("Go in"), choose=visit
            )
            state = notes.good(say("open")) if one.open else notes.quiet(say("shut"))
            rows.append(Row(notes.named(one.school), Text("◆" * one.member, theme.GOLD), state, value=item))
        visit = partial(self.list_detail.go_to, "masters")
        item = Item("to:masters", partial(self._explain_oath, view), Phrase("Go in"), choose=visit)
        rows.append(Row(say("The Masters"), Text("◆" * view.oath_taken, theme.GOLD), value=item))
        caption = (
            say("Your head is full. The next lesson is in {time}.", time=amounts.duration(view.cooldown))
            if view.cooldown
            else say("Everyone on this street knows better. ◆ marks where you belong.")
        )
        return Page("schools", say("All schools"), "street", scene_setting(caption), rows)

    def _school(self, view: views.TrainersView, one: views.SchoolView) -> Page:
        school, explain = one.school, partial(self._explain_school, view, one)
        if one.member:
            rows = [
                Row(Text(say("◆ You are a member"), theme.GOLD), value=Item(f"join:{school.id}", explain))
            ]
        else:
            price = amounts.coins(one.join.price)
            verb = Phrase("Join for {price}", price=price) if one.join.price else Phrase("Join")
            fee = notes.price_tag(one.join) if one.join.price else ""
            rows = [Row(say("Join"), "", "", fee, value=Item(f"join:{school.id}", explain, verb, one.join))]
        rows += self._lesson_rows(view, one)
        shut = say("The door is shut until {time}.", time=amounts.clock(school.hours[0] * 60))
        caption = speech(say(school.greeting)) if one.open else scene_setting(shut)
        return Page(school.id, notes.named(school), school.id, caption, rows)

    def _lesson_rows(self, view: views.TrainersView, one: views.SchoolView) -> Iterator[Row]:
        limit = self.game.catalog.rules.lessons.limit
        if one.lessons:
            yield Row(say("Lesson"), say("Now"), say("Odds"), say("Price"), heading=True)
        for lesson in one.lessons:
            verb = Phrase("Take it for {price}", price=amounts.coins(lesson.offer.price))
            item = Item(
                _key(one.school, lesson), partial(self._explain_lesson, view, lesson), verb, lesson.offer
            )
            odds = notes.good("▲") if lesson.ready else percent(lesson.chance)
            terms = (odds, notes.price_tag(lesson.offer)) if lesson.value < limit else ("-", "-")
            cells = notes.named(lesson.skill), str(lesson.value), *terms
            yield Row(*cells, value=item, dim=bool(lesson.offer.refusal))

    def _explain_lesson(self, view: views.TrainersView, lesson: views.LessonView) -> Notes:
        skill, rules = lesson.skill, self.game.catalog.rules.lessons
        yield notes.heading(f"{notes.named(skill)} {lesson.value}")
        yield say(skill.does)
        yield ""
        if lesson.ready:
            yield notes.good(say("▲ It will rise when you rest, lesson or no. Keep your coins."))
        else:
            yield notes.quiet(say("The chance that this lesson earns a point at your next rest:"))
            yield Text.assemble(gauge(float(lesson.chance), 1, 20, theme.GOOD), " ", percent(lesson.chance))
        yield ""
        least, most = lesson.uses
        yield notes.figures(
            [
                (say("Uses so far"), notes.progress(*lesson.progress, width=10)),
                (say("It gives"), say("{least} to {most} uses", least=least, most=most)),
                (say("It takes"), say("{time}, and tires you", time=amounts.duration(view.lesson_minutes))),
                (say("The next"), say("{time} later", time=amounts.duration(rules.cooldown))),
            ]
        )

    def _explain_school(self, view: views.TrainersView, one: views.SchoolView) -> Notes:
        school, catalog = one.school, self.game.catalog
        opens, closes = school.hours
        hours = f"{amounts.clock(opens * 60)}–{amounts.clock(closes * 60)}"
        yield notes.heading(notes.named(school))
        yield notes.flavour(school.text)
        yield ""
        yield say(_KINDS[school.kind])
        if one.lessons:
            yield notes.figures(
                [
                    (say("Hours"), say("day and night") if closes - opens == 24 else hours),
                    (say("Teaches"), notes.names(lesson.skill for lesson in one.lessons)),
                ]
            )
        yield ""
        if one.member:
            yield Text(say("◆ You are a member"), theme.GOLD)
        else:
            yield things.admission(catalog, school)
            if school.admission.at:
                yield notes.progress(min(one.admission, school.admission.at), school.admission.at)
        if school.kind == "order":
            office, (have, need) = next(reversed(catalog.professions.values())), view.office_progress
            yield ""
            yield styled(
                Phrase("You hold its office: {office}.", office=office)
                if view.office
                else Phrase(
                    "A member with {count} homecomings is appointed {office}.", count=need, office=office
                ),
                office=office.colour,
            )
            yield notes.progress(min(have, need), need, colour=office.colour)

    def _masters(self, view: views.TrainersView) -> Page:
        explain = partial(self._explain_oath, view)
        if view.oath_taken:
            row = Row(Text(say("◆ You have taken the oath"), theme.GOLD), value=Item("oath", explain))
        else:
            row = Row(say("The Masters' oath"), value=Item("oath", explain, Phrase("Swear it"), view.oath))
        caption = speech(say("So you know everything. Good. Now we can begin."))
        return Page("masters", say("The Masters"), "masters", caption, [row])

    def _explain_oath(self, view: views.TrainersView) -> Notes:
        rules = self.game.catalog.rules.growth
        best = max(views.angler(self.game).skills, key=lambda skill: skill.value)
        yield notes.heading(say("The Masters' oath"))
        yield styled(
            Phrase(
                "Skills stop at {top}, and once a primary skill is there the rest stop at {lower}. "
                "The oath lifts both limits to {lifted}.",
                top=rules.ceiling,
                lower=rules.lower_ceiling,
                lifted=rules.oath_ceiling,
            )
        )
        yield ""
        yield notes.quiet(say("Up there points come slowly, do less, and only hard fish teach you anything."))
        if not view.oath_taken:
            yield ""
            yield styled(Phrase("Your best skill: {skill}", skill=best.ability), theme.LABEL)
            yield notes.progress(best.value, rules.ceiling, colour=theme.RARE)


def _key(school: School, lesson: views.LessonView) -> str:
    return f"{school.id}:{lesson.skill.id}"
