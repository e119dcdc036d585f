"""Space Hulk for fingers."""

from functools import partial

from companion.games.hulk import wording
from companion.games.hulk.house_rules import FACES
from companion.games.hulk.rules.state import Behaviour, Blip, Brood, Hulk, Phase, Question, Topic
from companion.table import touch
from companion.table.touch import Blank, Piece, Section, Sheet, Tap, Touch, Tray, choice, number, setting
from companion.table.wording import capital, counted

REPORTS = {
    "Dead": "{} is dead",
    "Within six": "{} is within six",
    "Began the turn within six": "{} started within six",
    "Lost one": "{} lost one",
    "No way behind": "{} has no way behind",
    "Can reach a heavy weapon": "{} can reach the heavy weapon",
}
QUERIES = {"Its order": "what is {} doing", "Why": "why {}", "Walk me through it": "walk me through {}"}
THREATS = {
    "Threatened": "{} is threatened",
    "Safe": "{} is safe",
    "Full": "{} is full",
    "Destroyed": "{} is destroyed",
    "Most important": "rank {} first",
}


def _trays(game: Hulk) -> list[Tray]:
    assets = [
        Piece(
            f"asset-{rank}",
            capital(asset.name),
            "threatened" if asset.threatened else "safe",
            badge=str(rank),
            actions=partial(_asset_actions, f"asset {rank}"),
        )
        for rank, asset in enumerate(game.assets or (), 1)
    ]
    return [Tray("Blips", [_piece(game, brood) for brood in game.broods]), Tray("Assets", assets)]


def _piece(game: Hulk, brood: Brood) -> Piece:
    notes = [
        *(blip.nickname for blip in brood.blips if blip.nickname),
        *[counted(brood.revealed, "Genestealer")] * bool(brood.revealed),
        *["new"] * brood.new,
    ]
    return Piece(
        f"blip-{brood.lead}",
        capital(wording.blips_named(brood.numbers)),
        wording.errand(game, brood),
        notes,
        die=brood.die.value,
        actions=partial(_actions, game, brood),
    )


def _actions(game: Hulk, brood: Brood) -> list[Section]:
    who = f"blip {brood.lead}"
    turned = [Tap(capital(b.name.lower()), f"set {who} to {b.name.lower()}", die=b.value) for b in Behaviour]
    others = [other.lead for other in game.broods if other is not brood]
    guarding = [
        Tap(f"Guards the {asset.name}", f"{who} guards asset {rank}")
        for rank, asset in enumerate(game.assets or (), 1)
    ]
    return [
        *(Section(f"Blip {b.number}" if brood.blips[1:] else "Report", _reports(b)) for b in brood.blips),
        Section("Ask", touch.about(who, QUERIES)),
        Section("Joins", [Tap(f"Blip {other}", f"merge {who} and blip {other}") for other in others]),
        Section("Heads for", [Tap(f"Blip {other}", f"{who} reinforces blip {other}") for other in others]),
        Section("Turn its die", turned),
        Section(
            "More",
            [
                *guarding,
                *touch.about(who, {"Reroll": "reroll {}", "Skip its next tick": "don't tick {}"}),
                Tap("Name it", f"call {who}", [Blank("Nickname")]),
            ],
        ),
    ]


def _reports(blip: Blip) -> list[Tap]:
    who = f"blip {blip.number}"
    revealed = [Tap(f"Reveals {n}", f"{who} reveals {n}") for n in (1, 2, 3) if not blip.models]
    splits = {"Leaves its group": "{} leaves its group", "One splits off": "split one from {}"}
    models = setting(f"{who} reveals", number("Genestealers in it", value=blip.models))
    return [*touch.about(who, REPORTS), *revealed, *touch.about(who, splits), models]


def _asset_actions(asset: str) -> list[Section]:
    guards = Tap("Set", "there are", [number("Genestealers around it", f"{{}} around {asset}")])
    return [Section("Report", [*touch.about(asset, THREATS), guards])]


def _answers(game: Hulk) -> list[Tap]:
    match game.question:
        case Question(Topic.NEAR, (_, _, *more) as asked):
            each = [Tap(f"Just {n}", f"just {n}") for n in asked]
            several = [Tap("These", "just", [Blank("Several, such as 1 2 4")])] if more else []
            return [*touch.plain("none"), *each, *touch.plain("all" if more else "both"), *several]
        case Question(Topic.ROLL):
            return [*touch.faces(game.sides), *touch.plain("you roll")]
        case Question(Topic.TARGET):
            return touch.plain(*(f"blip {brood.lead}" for brood in game.broods), "I don't know")
        case Question(Topic.ASSETS):
            return [*touch.plain("no assets"), Tap("Add", "add asset", [Blank("Asset")])]
    return touch.YES_OR_NO


def _steps(game: Hulk) -> list[Tap]:
    if game.phase == Phase.SETUP:
        return touch.plain(*("genestealer turn", "new blip")[:: 1 if game.broods else -1], "marine turn")
    turn = "genestealer turn" if game.phase == Phase.MARINE else "marine turn"
    return [*touch.plain(turn, "new blip"), *[Tap("All orders", "what are the orders")] * bool(game.broods)]


def _set_up(game: Hulk) -> list[Section]:
    mission = [
        setting("blips per turn", number("Blips per turn", value=game.blips_per_turn)),
        Tap("Bring on", "add", [number("New blips", "{} blips")]),
        Tap("Add", "add asset", [Blank("Asset to protect")]),
        *touch.plain("no assets", "add a Genestealer with no die", "no way behind", "there is a way behind"),
    ]
    return [Section("Mission", mission), touch.referee(game.turn, game.dice.player_rolls)]


def _house_rules(game: Hulk) -> list[Section]:
    rules = game.rules
    switches = [
        choice("Dice tick", ("on", "off"), "on" if rules.ticking else "off", "ticking {}"),
        choice("Guards", ("hold", "tick"), "tick" if rules.protect_ticks else "hold", "guards {}"),
        choice(
            "Proximity and the tick",
            ("after", "before"),
            "before" if rules.proximity_before_tick else "after",
            "proximity {} the tick",
        ),
        choice("A new blip's die", {n: f"D{n}" for n in FACES.sizes}, game.sides, "use a d {}"),
    ]
    meanings = [
        setting(f"house rule {face} means", choice(str(face), list(FACES.results), name))
        for face, name in enumerate(FACES.spelt(rules.faces), 1)
    ]
    return [
        Section("House rules", [setting("house rule", switch) for switch in switches]),
        Section("What each face means", sheet=Sheet({"New blip": meanings})),
    ]


TOUCH = Touch(_trays, _steps, _answers, _set_up, _house_rules)
