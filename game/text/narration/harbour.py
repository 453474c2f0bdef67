"""Remarks on the shop, schools, the bench and quests."""

from game.engine import events
from game.engine.catalog import Fitting, Species, Water
from game.phrase import N_, Phrase
from game.text.amounts import coins, weight
from game.text.narration.remark import Remark
from game.text.things import quest_phrase

_JOBS = {
    "cooking": N_("You cook the {subject}. Quality: {grade}. +{xp} experience."),
    "fly-tying": N_("You dress the lure with {subject}. Quality: {grade}. +{xp} experience."),
    "boatwright": N_("You patch the boat with {subject}. Quality: {grade}. +{xp} experience."),
    "taxidermy": N_("You mount the {subject}. Quality: {grade}. +{xp} experience."),
}
_FLY = N_("A fly, to call the {subject}. Quality: {grade}. +{xp} experience.")
_BUILT = N_("Built: {subject}. Quality: {grade}. +{xp} experience.")
_ANY_JOB = N_("{craft}: {subject}. Quality: {grade}. +{xp} experience.")


def remark(event: events.Event) -> Remark | None:
    return _on_spending(event) or _on_the_bench(event) or _on_the_kit(event) or _on_quests(event)


def _on_spending(event: events.Event) -> Remark | None:
    match event:
        case events.Confirmed(phrase):
            return Remark(phrase)
        case events.Bought(Water() as water):
            return Remark(
                Phrase("You may now fish {water}. Travel there when you like.", water=water), "great"
            )
        case events.Bought(item, price):
            return Remark(Phrase("Bought: {item}, for {price}.", item=item, price=coins(price)), "good")
        case events.Upgraded(tackle, level, price):
            upgraded = Phrase(
                "{item} is now level {level}, for {price}.", item=tackle, level=level, price=coins(price)
            )
            return Remark(upgraded, "good")
        case events.Provisioned("stores", price):
            return Remark(Phrase("Stores laid in for the next voyage, for {price}.", price=coins(price)))
        case events.Provisioned(_, price):
            return Remark(Phrase("One bandage, for {price}. May it stay rolled.", price=coins(price)))
        case events.LessonTaken(skill, _, uses, price):
            lesson = Phrase(
                "A lesson in {skill}, for {price}: worth {uses} {uses:use|uses}.",
                skill=skill,
                uses=uses,
                price=coins(price),
            )
            return Remark(lesson, "good")
        case events.Joined(school):
            return Remark(Phrase("You are now a member: {school}.", school=school), "great")
        case events.OathTaken():
            return Remark(
                Phrase("You take the Masters' oath. Your skills may pass their old limit."), "great"
            )
    return None


def _on_the_bench(event: events.Event) -> Remark | None:
    match event:
        case events.JobDone(craft, subject, grade, masterwork, xp):
            template = _BUILT if isinstance(subject, Fitting) else _JOBS.get(craft.id, _ANY_JOB)
            if craft.id == "fly-tying" and isinstance(subject, Species):
                template = _FLY
            job = Phrase(template, craft=craft, subject=subject, grade=grade, xp=xp)
            return Remark(job, "great" if masterwork else "good")
        case events.SalvageFound(material):
            return Remark(Phrase("Salvage for crafts came up too: {material}.", material=material), "quiet")
        case events.DressingWornOut(material):
            return Remark(Phrase("The {material} on your lure has worn out.", material=material), "quiet")
        case events.Sang():
            song = Phrase(
                N_("“{form} {subject}”. Quality: {grade}. Tips: {tips}.")
                if event.paid
                else N_("“{form} {subject}”. No tips: the inn heard you too lately."),
                form=Phrase(event.form),
                subject=Phrase(event.subject),
                grade=event.grade,
                tips=event.tips,
            )
            return Remark(song, "good" if event.paid else "plain")
        case events.MoodStruck(craft):
            return Remark(
                Phrase("{craft} is all you can think of. See what the bench demands.", craft=craft), "great"
            )
        case events.ArtifactMade():
            return Remark(
                Phrase("The mood lifts. On the bench lies the best thing you will ever make."), "great"
            )
    return None


def _on_the_kit(event: events.Event) -> Remark | None:
    match event:
        case events.FlyTiedOn(species):
            return Remark(
                Phrase("The fly is on. At the next ground it will call: {fish}.", fish=species), "good"
            )
        case events.FishCalled(species, grams):
            called = Phrase(
                "Something rises to your fly: {fish}, {weight}.", fish=species, weight=weight(grams)
            )
            return Remark(called, "great")
        case events.DishEaten(dish, stops):
            return Remark(
                Phrase(
                    "{dish}, here and for {rows} more {rows:stop|stops}. {text}",
                    dish=dish,
                    rows=stops,
                    text=dish.words,
                ),
                "good",
            )
        case events.DishWoreOff(dish):
            return Remark(Phrase("Only a memory now: {dish}.", dish=dish), "quiet")
        case events.TrophyGiven(_, 0):
            return Remark(
                Phrase("The trophy looks well on the stones. The bowl of hooks fills again."), "great"
            )
        case events.TrophyGiven(_, price):
            return Remark(
                Phrase("The peddler knows a pub that will want it: {price}.", price=coins(price)), "good"
            )
        case events.ShantySung(0):
            return Remark(Phrase("You strike up your shanty, and the oars pull together."), "good")
        case events.ShantySung(spirits):
            return Remark(
                Phrase("You sing it through, to nobody. +{spirits} spirits.", spirits=spirits), "good"
            )
    return None


def _on_quests(event: events.Event) -> Remark | None:
    match event:
        case events.QuestsDrawn(count):
            return Remark(
                Phrase("{count} new {count:quest|quests} on the harbour board.", count=count), "quiet"
            )
        case events.QuestDone(quest, fish, water):
            done = Phrase(
                "Quest done, for {coins} {coins:coin|coins}: {quest}.",
                coins=quest.reward,
                quest=quest_phrase(quest, fish, water),
            )
            return Remark(done, "great")
        case events.AllQuestsDone(bonus):
            return Remark(
                Phrase("All of today's quests done: {coins} {coins:coin|coins} more!", coins=bonus), "great"
            )
    return None
