"""What the player can do next, by touch or by asking for help."""

from companion.games.maniple import maniples, wording
from companion.games.maniple.questions import button
from companion.games.maniple.rules import control_box, roster
from companion.games.maniple.rules.state import OPPONENT, Controller, Fact, Maniple, Program, Robot
from companion.rules.clock import Phase, Side
from companion.table import phases
from companion.table.touch import Button, Buttons, Field, Section
from companion.table.wording import capital

STATES = {
    "immobilised": ("Immobilised", "Repaired"),
    "locked": ("Locked in combat", "Out of combat"),
    "in_reserve": ("In reserve", "Arrives"),
}
DEEDS = {"shoots": "Shoots", "charges": "Charges", "engaged": "In combat", "free": "Out of combat"}


def of_controller(game: Maniple, controller: Controller) -> list[Section]:
    he = button.about(controller=controller.number)
    deeds = DEEDS | {"dead": "Dead"} if game.clock.begun else {"dead": "Remove"}
    figures = [
        he.setting("leadership", Field.number("Leadership", "leadership", controller.leadership)),
        he.setting("set_needs", Field.number("Needs next", "total", control_box.needs(game, controller))),
        he("Name him", "nickname", Field("Nickname", "name")),
    ]
    return [
        Section("Control Box", _overrides(game, he)),
        Section("Report", [he(label, "controller_state", deed=deed) for deed, label in deeds.items()]),
        Section("Set", figures),
    ]


def _overrides(game: Maniple, by: Buttons) -> list[Button]:
    return [by(f"Override {wording.robots_named(g)}", "override", robot=g[0].letter) for g in game.groups()]


def of_robot(game: Maniple, robot: Robot) -> list[Section]:
    it = button.about(robot=robot.letter)
    changes = [
        it(label, "robot_state", state=state, ended=bool(ended))
        for state, labels in STATES.items()
        for ended, label in enumerate(labels)
    ]
    blows = [it.query(capital(state), "robot_state", state=state) for state in ("stunned", "rammed")]
    report = Section(
        "Report",
        [
            it("Destroyed" if game.clock.begun else "Remove", "destroy_robot"),
            *changes,
            *blows * game.clock.begun,
        ],
    )
    if not game.clock.begun:
        more = [it("Unslave", "unslave"), it("Name it", "nickname", Field("Nickname", "name"))]
        return [Section("Program", [*_programs(it), *more]), report]
    order = [it("Override", "override"), it("Reroll its check", "reroll"), *it.explanations()]
    order += [it("Pick who to measure from", "measure_from")] * bool(robot.slaved_to)
    return [Section("Order", order), Section("On the table", _facts(robot, it)), report]


def _facts(robot: Robot, it: Buttons) -> list[Button]:
    facts = [
        it("Sees nothing", "sighting"),
        it("Sees an enemy", "sighting", seen=True),
        it("Can charge", "reach", holds=True),
        it("Cannot charge", "reach", holds=False),
        it("At the enemy edge", "edge", far=True),
        it("Is home", "edge"),
    ]
    if robot.program == Program.DESTROY:
        facts += [
            it("Sees its target", "sighting", target=True, seen=True),
            it("Sees no target", "sighting", target=True),
        ]
    if robot.program == Program.SECURE:
        site = capital(robot.aim or "objective")
        reports = {
            "Reached the objective": (Fact.AT_OBJECTIVE, True),
            "Left the objective": (Fact.AT_OBJECTIVE, False),
            f"{site} contested": (Fact.CONTESTED, True),
            f"{site} clear": (Fact.CONTESTED, False),
            f"{site} held by friends": (Fact.FRIENDS_HOLD, True),
            "Its contester is in combat": (Fact.CONTESTER_LOCKED, True),
        }
        facts += [
            it(label, "objective_fact", fact=f.value, holds=holds) for label, (f, holds) in reports.items()
        ]
        facts.append(it(f"{site} destroyed", "lose_objective"))
    if robot.program != Program.ASSAULT and not robot.aim:
        facts.append(
            it("Set", "aim", Field("Objective" if robot.program == Program.SECURE else "Target", "aim"))
        )
    return facts


def _programs(it: Buttons) -> list[Button]:
    return [
        it("Assault program", "program", program="assault"),
        it("Secure", "program", Field("Objective, such as bunker", "aim"), program="secure"),
        it("Destroy", "program", Field("Target type, such as tanks", "aim"), program="destroy"),
    ]


def steps(game: Maniple) -> list[Button]:
    if not game.clock.running(Side.PLAYER):
        return [phases.turn_button(Side.PLAYER)] * bool(game.robots)
    onward = button("Next turn", "next_turn") if game.clock.phase == Phase.ASSAULT else None
    return [onward or phases.next_phase_button(game.clock, OPPONENT.phases), *_overrides(game, button)]


def set_up(game: Maniple) -> list[Section]:
    add = button("Add a Controller", "add_controller", Field.number("Leadership", "leadership", 9))
    slave = button(
        "Slave them", "slave", Field.several("Slave", "robot", {r.letter: r.name for r in game.robots})
    )
    controllers = ", ".join(wording.controller_named(game, each) for each in game.controllers)
    robots = (
        wording.roll_call(game) or f"{roster.FEWEST_ROBOTS} to {roster.MOST_ROBOTS}, each with its program."
    )
    building = [
        Section("Controllers", [add] * (not game.controllers[1:]), hint=controllers, done=bool(controllers)),
        Section("Robots", _programs(button), hint=robots, done=len(game.robots) >= roster.FEWEST_ROBOTS),
        Section(
            "Slaving", [slave] * bool(game.robots[1:]), hint="Optional: robots of one program act as one."
        ),
    ]
    check = [button.query("Check the maniple", "composition")] * bool(game.robots)
    return [
        button.referee(game.clock.turn, game.dice.player_rolls),
        *building * (not game.clock.begun),
        Section("Saved maniples", check, force=maniples.KIND),
        Section("Begin", [] if game.clock.begun else steps(game), begins=True),
    ]


def suggestions(game: Maniple) -> list[str]:
    if not game.clock.begun:
        return ["add_controller", "program", "slave", "load_force", "save_force", "next_turn"]
    if not game.clock.running(Side.PLAYER):
        return ["robot_state", "controller_state", "next_turn"]
    return ["override", "sighting", "edge", "odds", "phase", "next_turn"]
