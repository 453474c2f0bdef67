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
        case events.Repaired(0):
            return Remark(Phrase("A new line."), "good")
        case events.Repaired(planks):
            return Remark(Phrase("A new line, and {planks} {planks:plank|planks}.", planks=planks), "good")
        case events.ExpeditionEnded(record):
            if record.ending == "won":
                return Remark(Phrase("The expedition is won."), "great")
            return Remark(Phrase("The expedition is over."), "bad")
    return None
