"""What the player can do next, by touch or by asking for help."""

from dataclasses import replace

from companion.games.hulk import campaign, mission_file, wording
from companion.games.hulk.house_rules import FACES
from companion.games.hulk.questions import button
from companion.games.hulk.rules import drawing, marines, orders
from companion.games.hulk.rules.state import Asset, Behaviour, Blip, Brood, Fact, Hulk, Marine, Phase
from companion.table.touch import Button, Buttons, Field, Section
from companion.table.wording import capital


def of_brood(game: Hulk, brood: Brood) -> list[Section]:
    it, others = button.about(blip=brood.lead), [other.lead for other in game.broods if other is not brood]
    seen = [
        it("Within six", "distance", within=6),
        it("Began the turn within six", "distance", within=6, at_start=True),
        it("No way behind", "entry_behind"),
    ]
    if orders.turns_on(brood, Fact.HEAVY_WEAPON_IN_REACH):
        seen.append(it("Can reach a heavy weapon", "fact", fact=Fact.HEAVY_WEAPON_IN_REACH.value, holds=True))
    errands = [
        *(it(f"Joins blip {other}", "merge", blip=[brood.lead, other]) for other in others),
        *(it(f"Heads for blip {other}", "reinforce", blip=[brood.lead, other]) for other in others),
        *(it(f"Guards the {asset.name}", "guard", asset=asset.name) for asset in game.assets or ()),
    ]
    entering = [it(capital(entry.name), "set_entry", entry=entry.name) for entry in game.mission.entries]
    turned = [replace(it(b.name.capitalize(), "set_die", face=b.value), die=b.value) for b in Behaviour]
    more = [it("Reroll", "reroll"), it("Skip its next tick", "skip_tick")]
    return [
        *(Section(f"Blip {b.number}" if brood.blips[1:] else "Report", _of_blip(b)) for b in brood.blips),
        Section("On the board", seen),
        Section("Ask", it.explanations()),
        Section("Comes on by", entering if brood.new else ()),
        Section("Errand", errands),
        Section("Turn its die", turned),
        Section("Reroll: your die shows", it.faces(game.sides, "rolled", "roll") * game.dice.player_rolls),
        Section("More", [*more, it("Name it", "nickname", Field("Nickname", "nickname"))]),
    ]


def _of_blip(blip: Blip) -> list[Button]:
    it = button.about(blip=blip.number)
    reports = [
        it("Dead", "kill"),
        it("Lost one", "casualties", lost=1),
        *(
            it(f"Reveals {n}", "reveal", models=n)
            for n in (1, 2, 3)
            if not blip.models and blip.hidden is None
        ),
        *([] if blip.hidden is None else [it("Reveal", "reveal")]),
        it("Leaves its group", "split", leaves=True),
        it("One splits off", "split", models=1),
        *[it.setting("casualties", Field.number("Genestealers in it", "left", blip.models))]
        * bool(blip.models),
    ]
    return [replace(report, subject=f"Blip {blip.number}") for report in reports]


def of_asset(asset: Asset) -> list[Section]:
    it = button.about(asset=asset.name)
    reports = [
        it("Threatened", "threaten_asset", threatened=True),
        it("Safe", "threaten_asset"),
        it("Full", "count_guards"),
        it("Destroyed", "destroy_asset"),
        it("Most important", "rank_asset", place=1),
        it("Count them", "count_guards", Field.number("Genestealers around it", "count")),
    ]
    return [Section("Report", reports)]


def of_marine(game: Hulk, marine: Marine) -> list[Section]:
    he = button.about(marine=marine.name)
    weapon = (
        he("Lost the heavy weapon", "heavy_weapon")
        if marine.heavy
        else he("Has a heavy weapon", "heavy_weapon", has_one=True)
    )
    shots = marines.shots_left(game, marine)
    is_watching = marine in marines.watching(game)
    his_gun = [
        *(
            []
            if shots is None
            else [he("Fires", "fire"), he.setting("shots", Field.number("Shots left", "count", shots))]
        ),
        *[he("Reloads", "reload")] * (shots is not None and marines.can_reload(marine)),
        he("Off overwatch" if is_watching else "On overwatch", "overwatch", holds=not is_watching),
        he("Cleared the jam" if marine.is_jammed else "Jammed", "jam", holds=not marine.is_jammed),
    ]
    return [
        Section("Report", [he("Dead", "marine_dead"), weapon, he("Must live", "goal")]),
        Section("His gun", his_gun),
    ]


def scoring(game: Hulk) -> list[Button]:
    if game.phase == Phase.SETUP:
        return []
    points = Field.number("Command points", "count", marines.command_points(game))
    return [
        button.setting("command_points", points),
        button("Spend one", "spend", count=1),
        button.query("Kills", "kills"),
        Buttons().query("Start the timer", "timer"),
    ]


def together(game: Hulk) -> list[Button]:
    picked = Field.several("Blips", "blip", {brood.lead: str(brood.lead) for brood in game.broods})
    return [
        button("Dead", "kill", picked, group=True),
        button("Within six", "distance", picked, within=6),
        button("Joined", "merge", picked),
    ]


def steps(game: Hulk) -> list[Button]:
    theirs, ours = button("Genestealer turn", "genestealer_turn"), button("Marine turn", "marine_turn")
    new = button("New blip", "new_blips")
    if game.is_over or (game.ending and game.chapter):
        return [Buttons()("Next mission", "sequel")] * campaign.goes_on(game)
    if game.phase == Phase.SETUP and game.mission.name:
        return [theirs, ours]
    if game.phase == Phase.SETUP:
        return [theirs, new, ours] if game.broods else [new, theirs, ours]
    return [theirs if game.phase == Phase.MARINE else ours, new]


def set_up(game: Hulk) -> list[Section]:
    no_assets = button("No assets", "no_assets").asking_first("Remove every asset?" if game.assets else None)
    assets = [button("Add", "add_assets", Field("Asset to protect", "new")), no_assets]
    blips = [
        button.setting("blips_per_turn", Field.number("Blips per turn", "count", game.blips_per_turn)),
        button(
            "Bring on",
            "new_blips",
            Field.number("Starting blips" if game.phase == Phase.SETUP else "More blips", "count"),
        ),
        button("Add a Genestealer with no die", "new_stray"),
        button("There is a way behind the Marines", "entry_behind", open=True),
        button("No way behind", "entry_behind"),
    ]
    first = [button("Marines first", "marine_turn"), button("Genestealers first", "genestealer_turn")]
    extras = [
        *([] if game.mission.map else [button("Add an entry", "add_entries", Field("Entry", "new"))]),
        button("Add a Marine", "enlist", Field("Marine", "new")),
        button("Keep what is under each blip secret", "use_stack"),
        *(button(f"{capital(m.name)} is alive", "marine_alive", marine=m.name) for m in game.squad if m.dead),
    ]
    others = [
        *(button(f"Make a {size} mission", "make_mission", size=size) for size in drawing.SIZES),
        button("Start the campaign", "campaign"),
    ]
    has_a_set_up = game.broods or game.assets or game.squad or game.blips_per_turn or game.mission.entries
    warning = "That takes the place of what you have set up. Go on?" if has_a_set_up else None
    briefing = wording.briefing(game) or "Optional. With a map, it chooses each entry and says who has won."
    ranked = ", ".join(asset.name for asset in game.assets or ()) or "The most important first."
    return [
        button.referee(game.turn, game.dice.player_rolls),
        Section(
            "Mission", hint=briefing, done=bool(game.mission.name), force=mission_file.KIND, uploads=True
        ),
        Section(
            "Or another",
            [other.asking_first(warning) for other in others] * (game.phase == Phase.SETUP),
            hint="A new map is drawn each time.",
        ),
        Section(
            "Entries and Marines", extras, hint="Optional. With named entries, it chooses one for each blip."
        ),
        Section("What the Genestealers protect", assets, hint=ranked, done=game.assets is not None),
        Section("Blips", blips, hint="As your mission says.", done=bool(game.broods or game.blips_per_turn)),
        Section("Begin", first * (game.phase == Phase.SETUP), begins=True),
    ]


def house_rules(game: Hulk) -> list[Section]:
    sides = Field.choice("A new blip's die", "sides", {n: f"D{n}" for n in FACES.sizes}, game.sides)
    return [Section("Another die", [button.setting("blip_die", sides)])]


def suggestions(game: Hulk) -> list[str]:
    if game.mission.map:
        return ["squad_at", "reveal", "kill", "seal", "how_far", "briefing", "genestealer_turn"]
    if game.phase == Phase.SETUP:
        return [
            "load_force",
            "make_mission",
            "campaign",
            "new_blips",
            "blips_per_turn",
            "add_assets",
            "whose_dice",
            "genestealer_turn",
        ]
    if not game.broods:
        return ["new_blips", "blips_per_turn", "genestealer_turn"]
    if game.phase == Phase.MARINE:
        return ["kill", "reveal", "distance", "genestealer_turn"]
    return ["orders", "merge", "reveal", "marine_turn"]
