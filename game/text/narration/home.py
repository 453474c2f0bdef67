"""Remarks on the harbour's people and its works."""

from game.engine import events
from game.phrase import Phrase
from game.text.narration.remark import Remark


def remark(event: events.Event) -> Remark | None:
    match event:
        case events.PersonSpoke(person):
            return Remark(Phrase("{person} would like a word, at the quest board.", person=person), "great")
        case events.RequestCaught(person, request, count) if count < request.wants.count:
            whole = request.wants.count
            return Remark(
                Phrase("{person} asked for this: {done} of {whole}.", person=person, done=count, whole=whole),
                "good",
            )
        case events.RequestCaught(person):
            return Remark(
                Phrase("{person} asked for this. Bring it to the quest board.", person=person), "great"
            )
        case events.RequestDone(person, _, coins):
            return Remark(
                Phrase("{person} pays {coins} {coins:coin|coins}.", person=person, coins=coins), "great"
            )
        case events.WorkRaised(work, 1):
            return Remark(Phrase("Built: {work}. You can call on it from the chart.", work=work), "great")
        case events.WorkRaised(work, level):
            return Remark(Phrase("Enlarged: {work}, level {level}.", work=work, level=level), "great")
        case events.WorkCalled(work):
            return Remark(Phrase("{work}: help is at hand.", work=work), "good")
        case events.Kept(species):
            return Remark(
                Phrase("Into the pond: {fish}. It looks round, and approves.", fish=species), "good"
            )
        case events.Freed(species):
            return Remark(Phrase("You let it go: {fish}. It does not look back.", fish=species))
    return None
