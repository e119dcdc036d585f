"""What an import made of a list, in words: every field that it set, and all that it passed over."""

from companion.armies.data_set import CREDIT, LINK
from companion.armies.listed import Listed, Role, Roster
from companion.armies.profiles import Entry, Profile


def fields(profile: Profile) -> str:
    sheet = profile.datasheet
    ranges = "/".join(f"{inches:g}" for inches in (profile.max_range, profile.half_range) if inches)
    notes = [
        profile.type,
        f"range {ranges or 'unknown'}" if profile.guns else "no guns",
        profile.body,
        sheet and sheet.models > 1 and f"{sheet.models} models",
        f"{profile.primary} {'first' if profile.secondary else 'only'}",
        profile.move and f"moves {profile.move:g}",
        profile.strength and f"strength {profile.strength}",
        profile.melee_strength and f"melee strength {profile.melee_strength}",
        profile.entry != Entry.DEPLOYED and profile.entry.replace("_", " "),
        profile.rides_in and f"in the {profile.rides_in}",
        profile.joins and f"with the {profile.joins}",
        profile.points and f"{profile.points:g} points",
    ]
    return ", ".join(str(note) for note in notes if note)


def reason(unit: Listed, number: int) -> str:
    call_sign = "" if unit.profile.name.isascii() else f'; say "unit {number}"'
    return f"{unit.listed_as}: {unit.reason}{call_sign}"


def warnings(roster: Roster) -> list[str]:
    """What is to be said before anything else."""
    total = _total(roster)
    if not roster.points or total >= roster.points:
        return []
    return [f"The list says {roster.points:g} points, but its units come to {total:g}. Is one missing?"]


def remarks(roster: Roster) -> list[str]:
    """What concerns the list as a whole."""
    lines = list(roster.remarks)
    for skipped in roster.skipped:
        cost = f", {skipped.points:g} points" if skipped.points else ""
        lines.append(f"Skipped {skipped.name}: {skipped.reason}{cost}.")
    if unknown := [unit.profile.name for unit in roster.units if unit.profile.lacks_range]:
        lines.append(f"Range unknown: {', '.join(unknown)}. I will ask when the army is loaded.")
    sheets = {unit.profile.name: unit.profile.datasheet for unit in roster.units}
    if strangers := [name for name, sheet in sheets.items() if sheet and not sheet.stats]:
        lines.append(f"No profile: {', '.join(strangers)}. The general will ask for it.")
    if headings := [line.text.strip("+#=& ")[:40] for line in roster.lines if line.role == Role.HEADING]:
        lines.append(f"Taken for headings: {'; '.join(headings)}.")
    stated = f" of {roster.points:g}" if roster.points else ""
    if _total(roster) and not warnings(roster):
        lines.append(f"The units come to {_total(roster):g} points{stated}.")
    return [*lines, f"{CREDIT}: {LINK}"]


def _total(roster: Roster) -> float:
    return sum(unit.profile.points or 0 for unit in roster.units)
