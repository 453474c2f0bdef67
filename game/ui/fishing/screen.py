"""Fishing: keys and clicks become commands, and the world waits whenever the player looks away."""

from rich.text import Text
from textual import events

from game.engine import commands, views
from game.engine.events import Bit, Event, Hooked, Landed
from game.engine.state.world import TICKS_A_SECOND
from game.phrase import N_
from game.session import Session
from game.text.language import say
from game.ui.fishing.controls import STANCES, command_for, water_keys
from game.ui.fishing.water import WaterScreen
from game.ui.keys import shared

_BEAT = 10  # frames for each number of the countdown
_FOLLOW_THROUGH = 6  # frames after a strike or a landing in which a key may still be meant for it
_PLAY = (*STANCES, "act", "confirm", "bait", "lure")


class FishingScreen(WaterScreen):
    BINDINGS = [
        *(shared(name, action=f"play('{name}')") for name in _PLAY),
        *map(shared, ("pause", "details")),
    ]
    PAUSES_WHEN_LEFT_ALONE = True
    HELP_KEYS = (*_PLAY, "pause", "details", "sound")
    HELP_TEXT = (
        N_(
            "Cast at a shadow, let the nibbles go by, and strike at the bite. In a fight, tap the key "
            "that is shown once: you keep doing that until you tap another."
        ),
        N_(
            "A “?” after an answer means that it may be wrong: do as the fish's rule says, or else watch "
            "its tail, which thrashes only for a true surge."
        ),
        N_(
            "With the mouse: click a shadow to aim, again to cast, and once more to strike. Hold the "
            "button to reel, and let go to give line."
        ),
    )

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._countdown = 0
        self._hooked_at = self._landed_at = -_FOLLOW_THROUGH
        self._mouse_held = False
        self.paused = self._needs_reflexes

    @property
    def _needs_reflexes(self) -> bool:
        water = views.water(self.game)
        return not water.waiting and bool(water.fight or (water.line and water.line.phase == "bite"))

    def on_mount(self) -> None:
        self.shell.sync_date()
        self._note_why_no_cast()
        if self.dashboard.leads_to_chart:
            self.app.call_later(self.shell.open_place, "chart")
            # An expedition opens on its route, so that the tolls are seen before the first pick.
            if (chart := views.chart(self.game)) and chart.toll and not chart.row:
                self.app.call_later(self.shell.open_route)

    def set_paused(self, paused: bool) -> None:
        self._countdown = 3 * _BEAT if self._needs_reflexes and not paused else 0
        self._note_why_no_cast()
        if paused and not self.paused:
            self.session.save()
        super().set_paused(paused)
        words = say("Paused. Press {key} to go on.", key=self.shell.keymap.name("pause"))
        self.scene.show_banner(words if paused else "", None)

    def step(self) -> None:
        if self._countdown:
            self._countdown -= 1
            words = say("Ready… {count}", count=self._countdown // _BEAT + 1)
            self.scene.show_banner(words if self._countdown else "", None)
            return
        if self.frame % (10 * TICKS_A_SECOND) == 0:
            self.shell.sync_date()
        self.session.tick()

    def hear(self, happened: list[Event]) -> None:
        if any(isinstance(event, Hooked) for event in happened):
            self._hooked_at = self.frame
        if any(isinstance(event, Landed) for event in happened):
            self._landed_at = self.frame
        if self.shell.settings.bell and any(isinstance(event, Bit) for event in happened):
            self.app.bell()
        self._note_why_no_cast()
        super().hear(happened)  # last, because it may paint

    def key_line(self, water: views.WaterView) -> Text:
        shown = [*self.shell.open_places, *views.known_controls(self.game)]
        return water_keys(
            water, self.shell.keymap, bool(self.dashboard.leads_to_chart), shown, self.size.width
        )

    def may_repeat(self, action: str | None) -> bool:
        # Only aiming. Anything else, held, would run on into the next cast or through a patient wait.
        return action in ("left", "right") and not (views.fight(self.game) or views.lapse(self.game))

    def on_key(self, event: events.Key) -> None:
        """Any key skips a count, and any but a place's ends a wait."""
        self._hurry()
        keymap = self.shell.keymap
        if self._waiting_for_time and keymap.action(keymap.key_of(event)) not in keymap.places:
            event.stop()
            self.action_play("act")

    def action_play(self, action: str) -> None:
        if self._just_landed:
            return
        self.skip_count()
        if self.paused:
            self.set_paused(False)
        elif self._waiting_for_time:
            self.session.do(commands.StopWaiting())
        else:
            self._play(action)
        self.paint()

    def action_pause(self) -> None:
        self.set_paused(not self.paused)

    def action_details(self) -> None:
        self.dashboard.details, self._stale = not self.dashboard.details, True
        self.paint()

    def action_back(self) -> None:
        self.session.save()
        self.shell.action_game_menu()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if not self.scene.region.contains(event.screen_x, event.screen_y):
            return
        water, top = views.water(self.game), self.scene.region.y
        number = self.scene.shadow_at(event.screen_x, event.screen_y - top)
        shadow = next((each for each in water.shadows if each.number == number and not each.aimed), None)
        if shadow and not (water.line or water.fight or self.paused or views.lapse(self.game)):
            self.session.do(commands.Aim(shadow.place))
            self.paint()
            return
        self._mouse_held = not self.paused
        self.action_play("up" if water.fight else "act")

    def on_mouse_up(self) -> None:
        held, self._mouse_held = self._mouse_held, False
        # While a patient fight waits, letting go is no answer: the player may be reaching for a button.
        water = views.water(self.game)
        if held and water.fight and not (self._striking or self.paused or water.waiting):
            self.action_play("down")

    @property
    def _waiting_for_time(self) -> bool:
        lapse = views.lapse(self.game)
        return lapse is not None and lapse.kind == "wait" and not self.paused

    @property
    def _hands_free(self) -> bool:
        return not (views.fight(self.game) or views.line(self.game) or views.lapse(self.game))

    @property
    def _just_landed(self) -> bool:
        """Tell whether a key is a late answer to the fight, which must not cut its count short."""
        precious = self.till.catch and (self.till.catch.grandeur or self.dashboard.leads_to_chart)
        return self.till.counting and bool(precious) and self.frame < self._landed_at + _FOLLOW_THROUGH

    @property
    def _striking(self) -> bool:
        return self.frame < self._hooked_at + _FOLLOW_THROUGH

    def _hurry(self) -> None:
        """Skip to a count's total, or past a total that is on show already."""
        if not self.till.counting:
            self.end_count()
        elif not self._just_landed:
            self.skip_count()

    def _play(self, action: str) -> None:
        if views.lapse(self.game) or (action == "act" and (self._countdown or self._striking)):
            return
        if action in ("act", "confirm") and self.dashboard.leads_to_chart:
            self.shell.open_place("chart")
        elif command := command_for(action, views.water(self.game)):
            self.session.do(command)
        elif action == "lure" and self._hands_free and len(box := views.tackle_box(self.game)) > 1:
            tied = next(place for place, one in enumerate(box) if one.tied)
            self.session.do(box[(tied + 1) % len(box)].offer.command)

    def _note_why_no_cast(self) -> None:
        """With the stop fished out, the hold over full or the angler drowned, the way on is by the chart."""
        self.dashboard.leads_to_chart = self.game.refusal(commands.Cast()) if self._hands_free else None
