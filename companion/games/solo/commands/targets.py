"""Choosing among the targets that the player describes."""

import math
from dataclasses import replace

from companion.games.solo.commands.facts import subject
from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.rules import facts, targets
from companion.games.solo.rules.profiles import Profile, Target
from companion.games.solo.rules.state import Action, Aim, Candidate, Unit
from companion.language.command import Command
from companion.rules.clock import Phase
from companion.rules.errors import Illegal
from companion.table.move import inches
from companion.table.wording import capital

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def candidate(move: Move, command: Command) -> None:
    profile = subject(move, command).profile
    harmless = command.all("harmless")
    move.candidates.append(
        Candidate(
            Target(command.text("kind")),
            inches=inches(command)[1] if command.has("inches") else None,
            in_cover=command.flag("cover"),
            visible=not command.flag("hidden"),
            hurt_by_guns=not {"both", "guns"} & set(harmless) and _hurts(profile.strength, command),
            hurt_in_melee=not {"both", "melee"} & set(harmless) and _hurts(profile.melee_strength, command),
            weapons=command.measure("weapons") if command.has("weapons") else 1.0,
        )
    )


def _hurts(strength: int | None, command: Command) -> bool:
    if strength and command.has("toughness"):
        return targets.wounds(strength, command.number("toughness"))
    return not (strength and command.has("armour")) or targets.glances(
        strength or 0, command.number("armour")
    )


def choose_among_reported(move: Move) -> None:
    if move.candidates:
        _choose(move, move.game.unit(move.focus[0]), tuple(move.candidates))
        move.candidates.clear()


def few_weapons(move: Move, command: Command) -> None:
    """Said of the target that it has just chosen."""
    unit = subject(move, command)
    if move.candidates:
        move.candidates[-1] = replace(move.candidates[-1], weapons=command.measure("weapons"))
        return
    if not (
        chosen := targets.to_shoot(unit.profile, unit.candidates, _reach(move, unit, unit.profile.max_range))
    ):
        move.say("Take the next target only if under half can fire at this one, and over half at that.")
        return
    weapons = command.measure("weapons")
    _choose(move, unit, tuple(replace(c, weapons=weapons) if c is chosen[0] else c for c in unit.candidates))


def _choose(move: Move, unit: Unit, candidates: tuple[Candidate, ...]) -> None:
    profile, phase = unit.profile, move.game.clock.phase
    move.game = move.game.amend(unit.name, candidates=candidates)
    picks = {}
    if phase == Phase.MOVEMENT and unit.command == Aim.ENEMY and unit.action != Action.HOLD:
        picks["move on"] = targets.to_move_on(profile, candidates)
    if phase != Phase.ASSAULT and profile.guns:
        picks["fire at"] = targets.to_shoot(profile, candidates, _reach(move, unit, profile.max_range))
    if _may_charge(profile, unit.action) and (phase == Phase.ASSAULT or not picks):
        picks["charge"] = targets.to_charge(
            profile, candidates, _reach(move, unit, move.game.rules.charge_range)
        )
    ties = {tuple(map(id, tied)): tied for tied in picks.values() if tied}
    drawn = {key: _draw(move, tied) for key, tied in ties.items()}
    verbs: dict[str, list[str]] = {}
    for verb, tied in picks.items():
        what = _named(drawn[tuple(map(id, tied))], candidates) if tied else "none of those"
        verbs.setdefault(what, []).append(verb)
    choices = "; ".join(f"{' and '.join(does)} {what}" for what, does in verbs.items())
    move.say(f"{capital(unit.name)}: {choices or 'nothing to do in this phase'}.")
    if drawn and (measured := next(iter(drawn.values())).inches) is not None:
        move.apply(facts.learn_distance(move.game, unit.name, measured, measured))
        if phase == Phase.MOVEMENT and unit.action:
            move.tell(unit.name)


def _may_charge(profile: Profile, action: Action | None) -> bool:
    return profile.charges and action in (Action.CHARGE, Action.ENGAGE)


def _reach(move: Move, unit: Unit, distance: float | None) -> float:
    return (distance or math.inf) + facts.closing(move.game, unit)[0]


def _draw(move: Move, tied: list[Candidate]) -> Candidate:
    return tied[0] if len(tied) == 1 else tied[move.record("Tie", move.throw(len(tied))) - 1]


def _named(chosen: Candidate, candidates: tuple[Candidate, ...]) -> str:
    alike = [c for c in candidates if (c.kind, c.inches) == (chosen.kind, chosen.inches)]
    place = next(index for index, c in enumerate(alike) if c is chosen)
    which = f"{ORDINALS[place]} " if len(alike) > 1 and place < len(ORDINALS) else ""
    return f"the {which}{chosen.kind.rstrip('s')}{'' if chosen.inches is None else f' at {chosen.inches:g}'}"


def break_tie(move: Move, command: Command) -> None:
    count = command.number("count", 2)
    if not 2 <= count <= len(ORDINALS):
        raise Illegal(f"I can pick among 2 to {len(ORDINALS)}.")
    move.say(f"Take the {ORDINALS[move.record('Tie', move.throw(count)) - 1]} from your left.")


def can_hurt(move: Move, command: Command) -> None:
    strength = command.number("strength") if command.has("strength") else move.unit(command).profile.strength
    if strength is None:
        raise Illegal("I do not know its strength. Say, for example: can strength four hurt toughness eight.")
    if command.has("toughness"):
        needed = min(6, max(2, 4 + command.number("toughness") - strength))
        able, how = targets.wounds(strength, command.number("toughness")), f"it wounds on a {needed}"
    else:
        needed = max(1, command.number("armour") - strength)
        able, how = targets.glances(strength, command.number("armour")), f"it glances on a {needed}"
    move.say(f"Yes, {how}." if able else "No, so that is not a legal target.")


def grenades(move: Move, command: Command) -> None:
    move.say("Frag." if targets.frag_is_better(command.number("count")) else "Krak.")


HANDLERS: Handlers = {
    "candidate": candidate,
    "few_weapons": few_weapons,
    "break_tie": break_tie,
    "can_hurt": can_hurt,
    "grenades": grenades,
}
