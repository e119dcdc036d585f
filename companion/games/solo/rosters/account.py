"""What an import made of a list, in words: every field that it set, and all that it passed over."""

from companion.games.solo.rosters.listed import Listed, Roster
from companion.games.solo.rules.profiles import Entry, Profile


def fields(profile: Profile) -> str:
    ranges = "/".join(f"{inches:g}" for inches in (profile.max_range, profile.half_range) if inches)
    notes = [
        profile.type,
        f"range {ranges or 'unknown'}" if profile.guns else "no guns",
        profile.body,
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


def remarks(roster: Roster) -> list[str]:
    """What concerns the list as a whole."""
    lines = list(roster.remarks)
    for skipped in roster.skipped:
        cost = f", {skipped.points:g} points" if skipped.points else ""
        lines.append(f"Skipped {skipped.name}: {skipped.reason}{cost}.")
    if unknown := [unit.profile.name for unit in roster.units if unit.profile.lacks_range]:
        lines.append(f"Range unknown: {', '.join(unknown)}. I will ask when the army is loaded.")
    if total := sum(unit.profile.points or 0 for unit in roster.units):
        lines.append(
            f"The units come to {total:g} points{f' of {roster.points:g}' if roster.points else ''}."
        )
    return lines
