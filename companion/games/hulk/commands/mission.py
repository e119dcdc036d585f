"""The mission: its entries, the squad, and its goals."""

from dataclasses import replace

from companion.games.hulk import campaign, mission_file, wording
from companion.games.hulk.commands.move import Move, on
from companion.games.hulk.rules import assets, drawing, entries, squad
from companion.games.hulk.rules.state import EndedBy, Ending, Hulk, Phase, Weapon
from companion.language.command import Command
from companion.rules.clock import check_turn
from companion.rules.errors import Ambiguous, Illegal
from companion.table.game import MUSTER
from companion.table.slots import check_name, thing
from companion.table.wording import FAREWELL, capital, listing

USUAL_STACK = (1, 1, 1, 1, 2, 2, 2, 3, 3, 3)


@on(MUSTER)
def muster(move: Move, command: Command) -> None:
    game = mission_file.load(move.game, command.text("content"))
    _begin(move, mission_file.saved(game, mission_file.KIND, command.text("name")))


@on("make_mission")
def make_mission(move: Move, command: Command) -> None:
    game = drawing.new_mission(move.game, command.text("size") if command.has("size") else "medium")
    _begin(move, game, "The map is on the page, where you can print it. To keep it, say: save the mission.")


@on("campaign")
def start_campaign(move: Move, _: Command) -> None:
    _begin(move, campaign.first_mission(move.game), campaign.OPENING)


def _begin(move: Move, game: Hulk, remark: str = "") -> None:
    if move.game.phase != Phase.SETUP:
        raise Illegal("The game has begun. Say: new game, and then load the mission.")
    move.game = move.known = game
    move.say(wording.briefing(game), remark, wording.READY)


@on("briefing")
def briefing(move: Move, _: Command) -> None:
    move.say(wording.briefing(move.game) or "There is no mission. Say: list missions.")


@on("add_entries")
def add_entries(move: Move, command: Command) -> None:
    move.each(
        [thing(name, [e.name for e in move.game.mission.entries]) for name in command.all("new")], entries.add
    )
    move.say(wording.entries(move.game))


@on("list_entries")
def list_entries(move: Move, _: Command) -> None:
    move.say(wording.entries(move.game))


@on("seal")
def seal(move: Move, command: Command) -> None:
    move.each(names := command.all("entry"), entries.seal, not command.flag("open"))
    move.say(f"The {listing(names)}: {'open' if command.flag('open') else 'sealed'}.")


@on("set_entry")
def set_entry(move: Move, command: Command) -> None:
    """Of several new blips, "not the vent" is about the one that was sent there."""
    name, is_ruled_out = command.text("entry"), command.flag("ruled_out")
    sent_there = [n for n in move.focus if move.find(n).new and move.game.blips[n].entry == name]
    if is_ruled_out and sent_there:
        move.focus = sent_there
    broods = move.game.broods_of(move.about(command, lambda brood: brood.new))
    move.each(leads := [b.lead for b in broods], entries.rule_out if is_ruled_out else entries.overrule, name)
    if is_ruled_out and (elsewhere := [b.lead for b in broods if b.blips[0].entry != name]):
        move.say(f"{wording.blips_named(elsewhere)} will not use the {name}.")
    move.tell(*leads)


@on("squad_at")
def squad_at(move: Move, command: Command) -> None:
    """One Marine, or "some of us", is a part of the squad that has split off."""
    places, marines = list(map(str, command.all("room"))), list(map(str, command.all("marine")))
    is_a_part = places and (marines or command.flag("part"))
    move.apply(
        entries.move_part(move.game, marines, places) if is_a_part else entries.move_squad(move.game, places)
    )
    move.say(wording.whereabouts(move.game))


@on("use_stack")
def use_stack(move: Move, _: Command) -> None:
    mission = replace(move.game.mission, stack=move.game.mission.stack or USUAL_STACK)
    move.apply(
        replace(move.game, mission=mission),
        "What is under each new blip is secret. Say: reveal, and its number.",
    )


@on("enlist")
def enlist(move: Move, command: Command) -> None:
    move.each([check_name(str(name)) for name in command.all("new")], squad.enlist)
    move.say(wording.squad(move.game))


@on("list_squad")
def list_squad(move: Move, _: Command) -> None:
    move.say(wording.squad(move.game), wording.whereabouts(move.game))


@on("marine_dead")
def marine_dead(move: Move, command: Command) -> None:
    living = [marine.name for marine in move.game.squad if not marine.dead]
    if command.flag("all") and not living:
        move.apply(replace(move.game, ending=move.game.ending or Ending(EndedBy.SQUAD_LOST)))
        return
    names = living if command.flag("all") else [str(name) for name in command.all("marine") if name]
    if not living and not names:
        raise Illegal(wording.squad(move.game))
    if not names:
        if move.following or move.named:  # The rest of the line is not held up.
            move.say(f"Which Marine? Say, for example: {capital(living[0])} is dead.")
            return
        raise Ambiguous("Which Marine?", "marine", {capital(name): name for name in living})
    move.each(names, squad.amend, dead=True)
    move.say(f"{listing(list(map(capital, names)))}: dead.")
    move.focus = [killer for killer in command.numbers("blip") if killer in move.game.blips] or move.focus


@on("marine_alive")
def marine_alive(move: Move, command: Command) -> None:
    move.apply(squad.revive(move.game, name := command.text("marine")), f"{capital(name)}: alive.")


@on("heavy_weapon")
def heavy_weapon(move: Move, command: Command) -> None:
    armed = [marine.name for marine in move.game.squad if marine.heavy and not marine.dead]
    command = command.having("marine", *filter(None, command.all("marine")))  # "A Marine" is no name.
    if not command.has("marine") and not armed:
        no_heavy_weapons(move, command)
        return
    if not command.has("marine") and armed[1:]:
        raise Ambiguous("Which Marine?", "marine", {capital(name): name for name in armed})
    name, has_one = str([*command.all("marine"), *armed][0]), command.flag("has_one")
    game = move.game
    if game.out_of_heavy_weapons:  # The others' stay gone.
        game = replace(
            game,
            squad=tuple(replace(m, heavy=False, lost_weapon=m.heavy or m.lost_weapon) for m in game.squad),
        )
    had_one = (he := squad.marine(game, name)).heavy or he.lost_weapon
    weapon = Weapon(command.text("weapon")) if has_one and command.has("weapon") else he.weapon
    fired = he.shots_fired if he.heavy and weapon == he.weapon else 0
    game = squad.amend(
        game, name, heavy=has_one, lost_weapon=had_one and not has_one, weapon=weapon, shots_fired=fired
    )
    none_left = not any(marine.heavy and not marine.dead for marine in game.squad)
    move.apply(replace(game, out_of_heavy_weapons=none_left))
    if has_one or not had_one:
        move.say(f"{capital(name)} has {'a' if has_one else 'no'} heavy weapon.")
    else:
        move.say(f"{capital(name)}'s heavy weapon is out of action.")


@on("no_heavy_weapons")
def no_heavy_weapons(move: Move, _: Command) -> None:
    move.apply(replace(move.game, out_of_heavy_weapons=True), "No heavy weapon is left.")


@on("goal")
def goal(move: Move, command: Command) -> None:
    game, mission = move.game, move.game.mission
    if command.has("room"):
        entries.move_squad(game, [command.text("room")])  # It refuses a place that is not there.
        mission = replace(mission, reach=command.text("room"))
    elif command.has("asset"):
        mission = replace(
            mission, destroy=tuple(sorted({*mission.destroy, assets.named(game, command.text("asset")).name}))
        )
    elif command.has("marine"):
        mission = replace(
            mission,
            must_live=tuple(sorted({*mission.must_live, squad.marine(game, command.text("marine")).name})),
        )
    else:
        mission = replace(mission, survive=check_turn(command.number("turns")))
    move.apply(replace(game, mission=mission))
    move.say(wording.goals(move.game))


@on("end_game")
def end_game(move: Move, command: Command) -> None:
    """The player may say who won, and can still play on."""
    if command.has("winner"):
        outcome = EndedBy.DECLARED_WON if command.text("winner") == "player" else EndedBy.DECLARED_LOST
        move.apply(replace(move.game, ending=Ending(outcome), plays_on=True, questions=()))
    else:
        move.say(FAREWELL)
