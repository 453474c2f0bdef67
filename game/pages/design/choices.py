"""The entries by which a new angler's background, skills and perks are chosen."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from game.engine import views
from game.engine.catalog import Background, Catalog, Skill
from game.engine.creation import Design
from game.pages.angler import character
from game.pages.angler.abilities import TIERS, trained_by
from game.pages.design.draft import NAMED_TIERS, Draft
from game.pages.facts import Alert, Extra, Facts, Figures, Heading, scene_setting
from game.pages.page import Entry
from game.pages.words import Sign, Words, gold, labelled, multiplier, named, names, quiet, toned
from game.phrase import Phrase
from game.text.language import say


def backgrounds(draft: Draft) -> Iterator[Entry]:
    for one in draft.catalog.backgrounds.values():
        view = views.design(draft.catalog, Design("-", background=one.id), draft.feats)
        yield Entry(
            _ticked(named(one), one is draft.background and not draft.own),
            [quiet(say("locked") if view.refusal else multiplier(view.class_multiplier))],
            _background(draft.catalog, one, view),
            key=f"background:{one.id}",
            opens="begin",
            verb=Phrase("Take this one"),
            refusal=view.refusal,
            subject=one,
            dim=bool(view.refusal),
        )


def skills(draft: Draft) -> Iterator[Entry]:
    catalog, rules = draft.catalog, draft.catalog.rules.growth
    verb = (
        Phrase("Swap with {skill}", skill=catalog.skills[draft.lifted])
        if draft.lifted
        else Phrase("Pick it up")
    )
    for tier, chosen in draft.tiers.items():
        odds = (rules.other if draft.background.untrained and not draft.own else getattr(rules, tier)).odds()
        start = say("starts at {least}–{most}", least=odds.minimum, most=odds.maximum)
        yield Entry(f"{say(TIERS[tier])}: {start}", heading=True)
        for skill in (catalog.skills[name] for name in chosen):
            lifted = skill.id == draft.lifted
            yield Entry(
                named(skill),
                [gold(say("in hand") if lifted else "")],
                _skill(skill),
                key=skill.id,
                verb=Phrase("Put it back") if lifted else verb,
                subject=skill,
            )


def perks(draft: Draft) -> Iterator[Entry]:
    every = draft.catalog.perks
    for title, sign in ((say("Advantages"), 1), (say("Drawbacks"), -1)):
        yield Entry(title, heading=True)
        for perk in (perk for perk in every.values() if perk.points * sign > 0):
            taken, facts = perk.id in draft.perks, list(character.perk_facts(perk))
            if clashes := [every[other] for other in perk.excludes if other in draft.perks]:
                facts += ["", Alert(Phrase("It would replace: {perks}.", perks=names(clashes)))]
            verb = Phrase("Drop it") if taken else Phrase("Take it")
            label = _ticked(named(perk), taken)
            yield Entry(label, [character.signed(perk.points)], facts, key=perk.id, verb=verb, subject=perk)


def summary(
    catalog: Catalog, tiers: Mapping[str, Sequence[str]], perks: Collection[str], schools: Collection[str]
) -> Figures:
    rows = [(say(TIERS[tier]), names(catalog.skills[skill] for skill in tiers[tier])) for tier in NAMED_TIERS]
    if perks:
        rows.append((say("Perks"), names(perk for perk in catalog.perks.values() if perk.id in perks)))
    rows.append((say("Guild"), names(catalog.schools[one] for one in schools) or say("none")))
    return Figures(rows)


def _ticked(name: str, taken: bool) -> Words:
    return Sign(gold("● ") if taken else quiet("○ ")), name


def _background(catalog: Catalog, background: Background, view: views.DesignView) -> Facts:
    yield Heading(named(background), multiplier(view.class_multiplier))
    yield scene_setting(say(background.text))
    yield ""
    tiers = {tier: getattr(background, tier) for tier in NAMED_TIERS}
    yield summary(catalog, tiers, background.perks, background.schools)
    if background.untrained:
        yield Alert(Phrase("Every skill starts from next to nothing."))
    else:
        yield labelled(say("Techniques:"), toned(names(catalog.first_techniques(background.primary)), "rare"))
    if view.refusal and background.feat:
        feat = catalog.feats[background.feat]
        yield Extra(toned(Phrase("{feat}: {task}", feat=feat, task=Phrase(feat.text)), task="plain"))


def _skill(skill: Skill) -> Facts:
    swapping = quiet(say("Pick up one skill, then choose another: they change places."))
    return Heading(named(skill)), say(skill.does), "", trained_by(skill.trains), "", swapping
