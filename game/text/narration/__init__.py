"""Events put into words."""

# mypy: implicit-reexport
from collections.abc import Sequence

from game.engine import events
from game.engine.catalog import Technique
from game.phrase import Phrase
from game.text.narration import angler, expedition, fishing, harbour, home, voyage
from game.text.narration.remark import Remark, Tone

_PASSING = (events.WeatherChanged, events.LightChanged)
_CASTS_BETWEEN_MENTIONS = 10  # of one technique, since some are at work in every fight


def narrate(event: events.Event) -> Remark | None:
    """Word one event. For all that one command or tick brought, prefer `narrate_all`."""
    return (
        fishing.remark(event)
        or angler.remark(event)
        or harbour.remark(event)
        or home.remark(event)
        or voyage.remark(event)
        or expedition.remark(event)
    )


def narrate_all(happened: Sequence[events.Event]) -> list[Remark]:
    """Word events, without skies that have come and gone. Say so if a rest checked nothing."""
    if not happened:  # as on most ticks
        return []
    latest: dict[type, events.Event] = {
        type(event): event for event in happened if isinstance(event, _PASSING)
    }
    news = (event for event in happened if latest.get(type(event), event) is event)
    remarks = [remark for event in news if (remark := narrate(event))]
    if remarks.count(angler.RUSTING) > 1:
        remarks = [*(one for one in remarks if one != angler.RUSTING), angler.RUSTING]
    rested = any(isinstance(one, events.RestEnded) and one.kind != "journey" for one in happened)
    if rested and not any(isinstance(one, events.SkillsChecked) for one in happened):
        remarks.append(Remark(Phrase("Too soon for skills to rise. Rest again later."), "quiet"))
    return remarks


class Narrator:
    """Narrates a sitting, and spares the player what would be said too often.

    Rust is told of once, and not again until the angler has been fishing. A technique is explained
    when it does something, though not in the first few casts, and after that named only now and then.
    """

    def __init__(self) -> None:
        self._rust_told = False
        self._casts = 0
        self._mentioned: dict[str, int] = {}  # a technique, and the cast on which it was last named

    def tell(self, happened: Sequence[events.Event]) -> list[Remark]:
        if any(isinstance(event, events.LineCast) for event in happened):
            self._rust_told = False
            self._casts += 1
        news: list[events.Event] = []
        explained: list[Remark] = []
        for event in happened:
            if isinstance(event, events.Triggered) and isinstance(technique := event.source, Technique):
                if self._casts <= _CASTS_BETWEEN_MENTIONS:
                    continue
                last = self._mentioned.get(technique.id)
                if last is not None and self._casts < last + _CASTS_BETWEEN_MENTIONS:
                    continue
                self._mentioned[technique.id] = self._casts
                if last is None:
                    rule = Phrase("{technique}: {rule}", technique=technique, rule=technique.words)
                    explained.append(Remark(rule, "quiet"))
                    continue
            news.append(event)
        remarks = [one for one in narrate_all(news) if not (self._rust_told and one == angler.RUSTING)]
        self._rust_told |= angler.RUSTING in remarks
        return [*explained, *remarks]
