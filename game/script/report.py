"""Describe a career for `run --json` and `saves show --json`. Tools rely on the keys: never rename one."""

from game.engine import views
from game.engine.game import Game
from game.engine.state.world import TICKS_A_SECOND


def career_report(game: Game) -> dict[str, object]:
    state, sheet, tally = game.state, views.angler(game), game.world.tally
    angler, needed = state.angler, {view.ability.id: view.needed for view in sheet.skills}
    return {
        "name": angler.name,
        "coins": angler.coins,
        "earned": angler.earned,
        "level": sheet.level,
        "minute": state.clock.minute,
        "landed": tally("landed"),
        "water": angler.water,
        "edited": angler.edited,
        "digest": game.digest,
        "rules": game.catalog.rules.number,
        "played": state.clock.played // TICKS_A_SECOND,
        "techniques": list(game.state.angler.techniques),
        "class_points": sheet.class_points,
        "reflexes": sheet.reflexes,
        "voyages": {"made": tally("voyages"), "wrecked": tally("wrecks")},
        "expeditions": {"made": tally("expeditions"), "won": tally("expeditions-won")},
        "skills": {
            skill.id: {
                "value": state.skills[skill.id].value,
                "uses": state.skills[skill.id].uses,
                "needed": needed[skill.id],
                "multiplier": skill.multiplier,
                "rust": state.skills[skill.id].rust,
            }
            for skill in game.catalog.skills.values()
        },
        "rod": {"id": angler.rod, "level": angler.rod_level},
        "lure": {"id": angler.lure, "level": angler.lure_level},
        "licences": list(angler.licences),
        "records": {species: record.grams for species, record in sorted(state.journal.species.items())},
        "rivals": [rival.name for rival in state.journal.rivals],
        "ledger": dict(sorted(state.ledger.items())),
    }
