"""What moved between two sets of results."""

from fractions import Fraction

from reportgen.analysis.evaluation import VERDICTS
from reportgen.analysis.subsets import Subset
from reportgen.document.blocks import Block, Bullets, Cell, Heading, Paragraph, Section, Table
from reportgen.document.numbers import amount, digits_apart, show, signed
from reportgen.document.words import Words
from reportgen.metrics.metric import Unit
from reportgen.metrics.table import CELLS, EVERY_METRIC
from reportgen.pages.requirements import scoped_name
from reportgen.project.results_file import CaseResults, Place

# A pull request's comment holds about 65,000 characters.
_MOST_CASES, _MOST_ROWS = 20, 30
_COUNTS = ("n", "excluded", *CELLS)
# Of a class or a slice, the other figures follow from these and would bury them.
_SHOWN_OF_PARTS = ("n", "recall", "precision")


def changes(words: Words, old: dict[str, CaseResults], new: dict[str, CaseResults]) -> Section:
    changed = [name for name in new if name in old and new[name] != old[name]]
    changed.sort(
        key=lambda name: (new[name].verdict == old[name].verdict, new[name].requirements == old[name].requirements)
    )
    added = [_with_verdict(words, name, new[name]) for name in new if name not in old]
    removed = [_with_verdict(words, name, old[name]) for name in old if name not in new]
    if not (changed or added or removed):
        return Section(words("diff.heading"), [Paragraph(words("diff.nothing", count=len(new)))])
    same = len(new) - len(changed) - len(added)
    blocks: list[Block] = [
        Paragraph(words("diff.tally", changed=len(changed), added=len(added), removed=len(removed), same=same))
    ]
    lists = [
        words(f"diff.{key}", names=words.series(names, 100))
        for key, names in (("added", added), ("removed", removed))
        if names
    ]
    if rest := [_with_verdict(words, name, new[name]) for name in changed[_MOST_CASES:]]:
        lists.append(words("diff.also_changed", names=words.series(rest, 100)))
    blocks += [Bullets(lists)] if lists else []
    blocks += [
        Section(_with_verdict(words, name, new[name]), _case_changes(words, old[name], new[name]))
        for name in changed[:_MOST_CASES]
    ]
    return Section(words("diff.heading"), [*blocks, Paragraph(words("diff.caution"))] if changed else blocks)


def _with_verdict(words: Words, name: str, results: CaseResults) -> str:
    return words("join.aside", text=name, aside=results.verdict) if results.verdict else name


def _case_changes(words: Words, old: CaseResults, new: CaseResults) -> list[Block]:
    texts = [(words("requirements.verdict"), old.verdict, new.verdict)]
    # Should the table be cut, what now fails is in it.
    for key in sorted(old.requirements | new.requirements, key=lambda key: new.requirements.get(key) != "fail"):
        name = _scoped(words, key[0].name + words("diff.estimate_only") * key[1], key[0])
        texts.append((name, old.requirements.get(key), new.requirements.get(key)))
    texts.append((words("diff.findings"), ", ".join(old.findings), ", ".join(new.findings)))
    rows = [
        [Cell(name), Cell(before or "–"), Cell(after or "–", style=f"verdict {after}" * (after in VERDICTS)), Cell("")]
        for name, before, after in texts
        if before != after
    ]
    moved = [place for place in old.figures | new.figures if old.figures.get(place, "") != new.figures.get(place, "")]
    # An interval's end is news only where its estimate stayed.
    names = {place.name for place in moved if place == Place(place.name)}
    moved = [
        place
        for place in moved
        if not (place.name.endswith((".low", ".high")) and place.name.rpartition(".")[0] in names)
    ]
    left_out = max(0, len(rows) - _MOST_ROWS)
    rows = rows[:_MOST_ROWS]
    telling = _telling(moved, old, new)[: _MOST_ROWS - len(rows)]
    rows += [_figure_row(words, place, old, new) for place in telling]
    left_out += len(moved) - len(telling)
    note = words("diff.cut", more=left_out) if left_out else ""
    headings = [Heading("", False), *(Heading(words(f"diff.{key}")) for key in ("before", "after", "change"))]
    return [Table(words("diff.heading"), headings, rows, note)]


def _telling(moved: list[Place], old: CaseResults, new: CaseResults) -> list[Place]:
    """The whole case's figures, then those of its classes and slices, the largest move first."""

    def size(place: Place) -> float:
        before, after = old.figures.get(place), new.figures.get(place)
        return 0 if place.name == "n" else 1 if before is None or after is None else abs(after - before)

    whole = [place for place in moved if place == Place(place.name)]
    parts = [place for place in moved if place != Place(place.name) and place.name in _SHOWN_OF_PARTS]
    return (whole + sorted(parts, key=size, reverse=True)) or moved


def _scoped(words: Words, name: str, place: Place) -> str:
    return scoped_name(words, name, Subset(place.column, place.value, place.label))


def _figure_row(words: Words, place: Place, old: CaseResults, new: CaseResults) -> list[Cell]:
    metric = EVERY_METRIC.get(place.name.removeprefix("field.").partition(".")[0])
    unit: Unit = metric.unit if metric else "count" if place.name in _COUNTS else "decimal"
    # The shortest decimal that gives the float is the exact value, wherever that decides a rounding.
    before, after = (
        None if (value := side.figures.get(place)) is None else Fraction(repr(value)) for side in (old, new)
    )
    digits, change = None, ""
    if before is not None and after is not None:
        digits = digits_apart(before, after, unit)
        change = signed(after - before, unit, digits)
        change = words("points", value=change) if unit == "percent" else change
        if place.name == "cost":
            change = "+" * (after > before) + amount(after - before)

    def cell(value: Fraction | None, side: CaseResults) -> Cell:
        if value is None:
            return Cell(words("undefined") if place in side.figures else "–")
        return Cell(amount(value) if place.name == "cost" else show(value, unit, digits))

    return [Cell(_scoped(words, place.name, place)), cell(before, old), cell(after, new), Cell(change)]
