"""Choosing among the targets that the player describes."""

from dataclasses import replace

from companion.armies.profiles import Target
from companion.games.solo.commands.facts import subject
from companion.games.solo.commands.move import Move, on
from companion.games.solo.rules import targets
from companion.games.solo.rules.state import Sighting, Unit
from companion.games.solo.rules.targets import Purpose
from companion.language.command import Command
from companion.rules.clock import Phase
from companion.rules.errors import Illegal
from companion.table.slots import inches
from companion.table.wording import ORDINALS, capital, singular


@on("candidate")
def candidate(move: Move, command: Command) -> None:
    profile = (unit := subject(move, command)).profile
    harmless = command.all("harmless")
    move.candidates.append(
        Sighting(
            Target(command.text("kind")),
            inches=inches(command)[1] if command.has("inches") else None,
            in_cover=command.flag("cover"),
            visible=not command.flag("hidden"),
            hurt_by_guns=not {"both", "guns"} & set(harmless) and _hurts(profile.strength, command),
            hurt_in_melee=not {"both", "melee"} & set(harmless) and _hurts(profile.melee_strength, command),
            weapons=command.measure("weapons") if command.has("weapons") else 1.0,
        )
    )
    _end_of_list(move, unit)


def _hurts(strength: int | None, command: Command) -> bool:
    if strength and command.has("toughness"):
        return bool(targets.wounds_on(strength, command.number("toughness")))
    if strength and command.has("armour"):
        return bool(targets.glances_on(strength, command.number("armour")))
    return True


def _end_of_list(move: Move, unit: Unit) -> None:
    """A list takes the place of what was reported before. A single target is added to it."""
    if not (move.following and move.following.intent in ("candidate", "few_weapons")):
        new, *others = move.candidates
        earlier = [c for c in unit.candidates if not others and (c.kind, c.inches) != (new.kind, new.inches)]
        _choose(move, unit, (*earlier, *move.candidates))
        move.candidates.clear()


@on("forget_targets")
def forget_targets(move: Move, command: Command) -> None:
    unit = subject(move, command)
    move.apply(move.game.amend(unit.name, candidates=(), facts={}))
    move.tell(unit.name)


@on("few_weapons")
def few_weapons(move: Move, command: Command) -> None:
    """Said of the target that it has just chosen."""
    unit, weapons = subject(move, command), command.measure("weapons")
    if move.candidates:
        move.candidates[-1] = replace(move.candidates[-1], weapons=weapons)
        _end_of_list(move, unit)
    elif chosen := targets.picks(move.game, unit).get(Purpose.FIRE):
        amended = (replace(c, weapons=weapons) if c is chosen[0] else c for c in unit.candidates)
        _choose(move, unit, tuple(amended))
    else:
        move.say("Take the next target only if under half can fire at this one, and over half at that.")


def _choose(move: Move, unit: Unit, candidates: tuple[Sighting, ...]) -> None:
    move.game = move.game.amend(unit.name, candidates=candidates)
    picks = targets.picks(move.game, move.find(unit.name))
    drawn = {tie: _draw(move, list(tie)) for tie in dict.fromkeys(map(tuple, picks.values())) if tie}
    chosen = {purpose: drawn[tuple(tied)] for purpose, tied in picks.items() if tied}
    verbs: dict[str, list[str]] = {}
    for purpose in picks:
        what = _named(chosen[purpose], candidates) if purpose in chosen else "none of those"
        verbs.setdefault(what, []).append(purpose)
    choices = "; ".join(f"{' and '.join(does)} {what}" for what, does in verbs.items())
    move.apply(targets.learn(move.game, unit.name, chosen))
    if move.game.clock.phase == Phase.MOVEMENT and unit.action and any(c.inches for c in chosen.values()):
        move.say(f"Target: {choices if len(verbs) > 1 else next(iter(verbs))}.")
        move.tell(unit.name, spelt_out=True)
    else:
        move.say(f"{capital(unit.name)}: {choices or 'nothing to do in this phase'}.")


def _draw(move: Move, tied: list[Sighting]) -> Sighting:
    return tied[0] if len(tied) == 1 else tied[move.record("Tie", move.throw(len(tied))) - 1]


def _named(chosen: Sighting, candidates: tuple[Sighting, ...]) -> str:
    alike = [c for c in candidates if (c.kind, c.inches) == (chosen.kind, chosen.inches)]
    place = next(index for index, c in enumerate(alike) if c is chosen)
    which = f"{ORDINALS[place]} " if len(alike) > 1 and place < len(ORDINALS) else ""
    return f"the {which}{singular(chosen.kind)}{'' if chosen.inches is None else f' at {chosen.inches:g}'}"


@on("break_tie")
def break_tie(move: Move, command: Command) -> None:
    count = command.number("count", 2)
    if not 2 <= count <= len(ORDINALS):
        raise Illegal(f"I can pick among 2 to {len(ORDINALS)}.")
    move.say(f"Take the {ORDINALS[move.record('Tie', move.throw(count)) - 1]} from your left.")


@on("can_hurt")
def can_hurt(move: Move, command: Command) -> None:
    strength = command.number("strength") if command.has("strength") else move.one(command).profile.strength
    if strength is None:
        raise Illegal("I do not know its strength. Say, for example: can strength four hurt toughness eight.")
    if command.has("toughness"):
        verb, needed = "wounds", targets.wounds_on(strength, command.number("toughness"))
    else:
        verb, needed = "glances", targets.glances_on(strength, command.number("armour"))
    move.say(f"Yes, it {verb} on a {needed}." if needed else "No, so that is not a legal target.")


@on("grenades")
def grenades(move: Move, command: Command) -> None:
    move.say("Frag." if targets.frag_is_better(command.number("count")) else "Krak.")
