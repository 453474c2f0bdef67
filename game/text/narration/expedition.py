"""Remarks on an expedition."""

from game.engine import events
from game.phrase import Phrase
from game.text.narration.remark import Remark


def remark(event: events.Event) -> Remark | None:
    match event:
        case events.LegBegan(water, number):
            return Remark(Phrase("The gates open. Leg {number}: {water}.", number=number, water=water))
        case events.TollPaid(_, takings, toll):
            paid = Phrase(
                "The hold fetches {takings}, and the toll takes {toll}.", takings=takings, toll=toll
            )
            return Remark(paid, "great")
        case events.BoughtAtLock("tackle", rod):
            return Remark(Phrase("You take up {rod:acc}.", rod=rod), "good")
        case events.BoughtAtLock("lesson", skill):
            return Remark(Phrase("{skill:cap} is better until the expedition ends.", skill=skill), "good")
        case events.BoughtAtLock("repairs"):
            return Remark(Phrase("The hull is mended."), "good")
        case events.ExpeditionEnded(record):
            if record.ending == "won" and len(record.legs) == record.length:
                return Remark(Phrase("The expedition is won."), "great")
            return Remark(Phrase("The expedition is over."), "bad")
    return None
