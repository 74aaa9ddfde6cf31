"""A count in a few lines, fit to paste into a pull request or a chat. It passes as a draft."""

from collections.abc import Sequence

from harness.policy.answer import answer
from harness.policy.pairs import clauses, in_count
from harness.record.results import Assessment, Comparison, Count, Verdict
from harness.wording import some


def render(count: Count, assessment: Assessment, stale: Sequence[str] = ()) -> str:
    """`stale` gives the reasons, if any, why nothing may rest on the count."""
    title = f"{count.settings.name}, count {count.number}"
    if stale:
        return f"{title}: nothing may be concluded ({stale[0]}).\n"
    said, suites = answer(count, assessment), assessment.checks.denominator
    size = (
        f"{suites.scored:,} of {some(suites.planned, 'suite')} scored, on "
        f"{some(assessment.baseline.n_mutants, 'mutant')} in {some(len(count.mutants), 'target')}"
    )
    if used := count.settings.benchmark:
        size += f" {'of' if used.targets == used.of else 'chosen from'} benchmark {used.version}"
    gate = "gate open" if not assessment.failing else "gate blocked"
    gate = "no verdict" if count.past_last_look else gate
    details = "".join(f"- {each}\n" for each in said.details)
    return f"{said.headline}\n\n{details}\nFrom {title}: {size}; {gate}.\n"


def sentence(pair: Comparison, count: Count, bar: str = "") -> str:
    """What a draft may say of one pair."""
    if bar:
        return f"Nothing may be concluded about {pair.a} and {pair.b} ({bar})."
    if pair.verdict is Verdict.BLOCKED:
        return f"The comparison of {pair.a} and {pair.b} is blocked, so it has no verdict."
    return f"{in_count(count, pair)}, {'; '.join(clauses(pair, count))}."
