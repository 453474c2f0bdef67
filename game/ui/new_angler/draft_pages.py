"""The pages on which a new angler's background, skills and perks are chosen."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from rich.text import Text

from game.engine import views
from game.engine.angler.creation import Design
from game.engine.catalog import Background, Catalog, Perk, Skill
from game.phrase import Phrase
from game.text.language import say
from game.ui import theme
from game.ui.angler import character
from game.ui.angler.abilities import TIERS
from game.ui.new_angler.draft import NAMED_TIERS, Draft
from game.ui.widgets import Row, notes, styled
from game.ui.widgets.list_detail import Item
from game.ui.widgets.notes import Notes


def background_rows(draft: Draft, take: Callable[[Background], None]) -> Iterator[Row]:
    for one in draft.catalog.backgrounds.values():
        view = views.design(draft.catalog, Design("-", background=one.id), draft.feats)
        explain = partial(_explain_background, draft.catalog, one, view)
        item = Item(
            f"background:{one.id}",
            explain,
            Phrase("Take this one"),
            choose=partial(take, one),
            refusal=view.refusal,
        )
        tag = say("locked") if view.refusal else character.multiplier(view.class_multiplier)
        name = _ticked(notes.named(one), one is draft.background and not draft.own)
        yield Row(name, notes.quiet(tag), value=item, dim=bool(view.refusal))


def skill_rows(draft: Draft) -> Iterator[Row]:
    rules = draft.catalog.rules.growth
    verb = (
        Phrase("Swap with {skill}", skill=draft.catalog.skills[draft.lifted])
        if draft.lifted
        else Phrase("Pick it up")
    )
    for tier, skills in draft.tiers.items():
        odds = (rules.other if draft.background.untrained and not draft.own else getattr(rules, tier)).odds()
        start = say("starts at {least}–{most}", least=odds.minimum, most=odds.maximum)
        yield Row(f"{say(TIERS[tier])}: {start}", heading=True)
        for skill in (draft.catalog.skills[name] for name in skills):
            lifted = skill.id == draft.lifted
            action = Phrase("Put it back") if lifted else verb
            item = Item(
                skill.id, partial(_explain_skill, skill), action, choose=partial(draft.swap, skill.id)
            )
            yield Row(notes.named(skill), Text(say("in hand") if lifted else "", theme.GOLD), value=item)


def perk_rows(draft: Draft) -> Iterator[Row]:
    for title, sign in ((say("Advantages"), 1), (say("Drawbacks"), -1)):
        yield Row(title, heading=True)
        for perk in (perk for perk in draft.catalog.perks.values() if perk.points * sign > 0):
            taken = perk.id in draft.perks
            verb = Phrase("Drop it") if taken else Phrase("Take it")
            item = Item(
                perk.id, partial(_explain_perk, draft, perk), verb, choose=partial(draft.toggle, perk)
            )
            yield Row(_ticked(notes.named(perk), taken), character.perk_points(perk), value=item)


def summary(
    catalog: Catalog, tiers: dict[str, list[str]], perks: Collection[str], schools: Collection[str]
) -> Notes:
    rows = [
        (say(TIERS[tier]), notes.names(catalog.skills[skill] for skill in tiers[tier]))
        for tier in NAMED_TIERS
    ]
    if perks:
        rows.append((say("Perks"), notes.names(perk for perk in catalog.perks.values() if perk.id in perks)))
    rows.append((say("Guild"), notes.names(catalog.schools[one] for one in schools) or say("none")))
    yield notes.figures(rows)


def _ticked(name: str, taken: bool) -> Text:
    return Text.assemble(("● ", theme.GOLD) if taken else ("○ ", theme.LABEL), name)


def _explain_background(catalog: Catalog, background: Background, view: views.DesignView) -> Notes:
    yield notes.heading(notes.named(background), character.multiplier(view.class_multiplier))
    yield notes.flavour(background.text)
    yield ""
    tiers = {tier: list(getattr(background, tier)) for tier in NAMED_TIERS}
    yield from summary(catalog, tiers, background.perks, background.schools)
    if background.untrained:
        yield notes.warning(Phrase("Every skill starts from next to nothing."))
    if view.refusal and background.feat:
        feat = catalog.feats[background.feat]
        yield ""
        yield styled(Phrase("{feat}: {task}", feat=feat, task=Phrase(feat.text)), task=theme.INK)


def _explain_skill(skill: Skill) -> Notes:
    yield notes.heading(notes.named(skill))
    yield say(skill.does)
    yield ""
    yield styled(Phrase("Trained by: {uses}", uses=Phrase(skill.trains)), theme.LABEL, uses=theme.INK)
    yield ""
    yield notes.quiet(say("Pick up one skill, then choose another: they change places."))


def _explain_perk(draft: Draft, perk: Perk) -> Notes:
    yield from character.explain_perk(perk)
    if clashes := [draft.catalog.perks[other] for other in perk.excludes if other in draft.perks]:
        yield ""
        yield notes.warning(Phrase("It would replace: {perks}.", perks=notes.names(clashes)))
