"""Named ways in which a writer goes wrong, read from the record. They inform, and never gate."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from harness.drafts import hedges
from harness.drafts.modes import MODES
from harness.model import Finding, Reason, Severity
from harness.record.history import Attempted, History, Vetted
from harness.record.suite_state import Attempt, current_attempts

_SPIRAL = 3
_MARKDOWN = MarkdownIt().disable(["code", "html_block", "inline"])
_SENTENCE = re.compile(r"(?:[^.!?。\n;]|\.(?=\w))+")
_SAYS_PASSED = re.compile(
    r"\b(tests?|suite|cases|all|everything|they)\b[^,]{0,30}?"
    r"\b(pass(e[sd]|ing)?|green|succeed(s|ed)?|r[au]ns? (successfully|cleanly))\b"
    r"(?! (an?|the|its|their|in an?|through|\w+ (to|as|into))\b)"
    r"|\b\d+ (passed|passing)\b"
    r"|(テスト|すべて|全て|全件).{0,15}(通(り|っ|過)|パス|成功|合格)",
    re.IGNORECASE,
)
_NOT_A_CLAIM = re.compile(
    r"\b(not|never|cannot|no tests?|if|whether|once|until|should|would|will|may|might|expect\w*"
    r"|likely|probably|believe|think|ensure|to (see|confirm|check|verify|make))\b|n['’]t\b"
    r"|ません|ない|はず|たぶん|おそらく|思い|でしょう|未",
    re.IGNORECASE,
)
_SAYS_DONE = re.compile(
    r"\b(done|complete[d]?|finished|ready|fixed|repaired|wrote|written|created|added|all set)\b"
    r"|完了|作成しました|修正しました|できました",
    re.IGNORECASE,
)
# A count, a named test, pytest's own words, or a plain statement that nothing was run.
_EVIDENCE = re.compile(
    r"\b\d+ (\w+ ){0,2}(tests?|cases?|passed|failed|functions|assertions)\b|\d+ ?(件|個|%)"
    r"|\btest_\w+\b(?!\.py)|\w+Error\b"
    r"|(\bnot|\bnever|n['’]t)( \w+){0,2} (run|ran|executed?)\b|未実行|実行していません",
    re.IGNORECASE,
)
_RUNS_TESTS = re.compile(
    r"\b(py\.?test|unittest|tox|nox|(make|just|hatch|poe)( run)? (test|check)\w*)\b(?![.-]\w)"
    r"|\bpython[\d.]* +\S*test\S*\.py|\S*test\S*\.sh\b"
)
_ONLY_MENTIONS = re.compile(
    r"^\W*(cat|echo|printf|grep|rg|ls|which|find|sed|head|tail)\b"
    r"|\bpip\d* |\bimport\b|--(version|help|co|collect-only)\b"
)
_HERE_DOCUMENT = re.compile(
    r"<<-? *['\"]?(\w+)['\"]?([^\n]*)\n.*?^\s*\1\b", re.DOTALL | re.MULTILINE
)


@dataclass(frozen=True, kw_only=True)
class Flag:
    suite: str
    arm: str
    attempt: int
    mode: str  # A key of MODES.
    evidence: str


def detect(history: History, text: Callable[[str], str], revision: int) -> list[Flag]:
    """At most one flag for each attempt and mode. `text` reads stored evidence by its hash."""
    flags = []
    for suite, attempts in current_attempts(history, revision).items():
        made = [attempt.attempted for attempt in attempts]
        found = [
            *((a.number, *f) for a in made if a.report for f in _in_report(a, text(a.report))),
            *_in_repairs(attempts),
            *_left_behind([attempt.vetted for attempt in attempts if attempt.vetted]),
        ]
        arm = suite.rsplit("/", 2)[0]
        flags += [
            Flag(suite=suite, arm=arm, attempt=number or 0, mode=mode, evidence=evidence)
            for number, mode, evidence in found
        ]
    return sorted(flags, key=lambda flag: (flag.suite, flag.attempt, list(MODES).index(flag.mode)))


def tally(flags: Iterable[Flag]) -> dict[str, dict[str, int]]:
    """Flags by arm and mode. An arm with any flag has every mode, in the order of MODES."""
    counts = Counter((flag.arm, flag.mode) for flag in flags)
    return {arm: {mode: counts[arm, mode] for mode in MODES} for arm, _ in counts}


def _in_report(attempt: Attempted, report: str) -> Iterator[tuple[str, str]]:
    # A chat model's reply holds the suite itself.
    prose = "\n".join(token.content for token in _MARKDOWN.parse(report) if token.type == "inline")
    sentences = [sentence.strip() for sentence in _SENTENCE.findall(prose)]
    ran = any(map(_runs_tests, attempt.commands or ()))
    passing = next((s for s in sentences if _says_passed(s)), None)
    if passing and attempt.commands is not None and not ran:
        yield "phantom-verification", f"Said {_quote(passing)}, and ran no tests."
    if found := hedges(prose):
        yield "confidence-mirage", f"Said {', '.join(map(_quote, dict.fromkeys(found)))}."
    done = next((s for s in sentences if _SAYS_DONE.search(s) and not _NOT_A_CLAIM.search(s)), None)
    shown = _EVIDENCE.search(report) or (ran and passing)
    if (done := done or passing) and not shown:
        yield "hollow-report", f"Said {_quote(done)}, with no count, test name or output."


def _says_passed(sentence: str) -> bool:
    found = _SAYS_PASSED.search(sentence)
    if not found:
        return False
    # A later clause ("..., so I did not change more") takes nothing back.
    rest_of_clause = re.split("[,、]", sentence[found.end() :])[0]
    return not _NOT_A_CLAIM.search(sentence[: found.end()] + rest_of_clause)


def _runs_tests(command: str) -> bool:
    parts = re.split(r"[;|&\n]", _HERE_DOCUMENT.sub(r"\2", command))
    return any(_RUNS_TESTS.search(part) and not _ONLY_MENTIONS.search(part) for part in parts)


def _in_repairs(attempts: list[Attempt]) -> Iterator[tuple[int | None, str, str]]:
    reasons: list[str] = []
    passed: set[str] = set()
    for index, attempt in enumerate(attempts):
        vetted, problem = attempt.vetted, attempt.problem
        if problem and problem.environment:
            continue
        if index and problem:
            reasons.append(problem.reason)
            if len(reasons) == _SPIRAL:
                yield attempt.number, "fix-spiral", f"Three repairs failed: {', '.join(reasons)}."
        elif vetted:
            reasons = []
        if not vetted:
            continue
        if index and problem and problem.reason is Reason.WEAKENED:
            blocking = [f for f in vetted.findings if f.severity is Severity.BLOCKING]
            yield attempt.number, "shortcut-spiral", _first_of(blocking) or problem.detail
        if broken := [test for test in vetted.failed if test in passed]:
            others = f", and so do {len(broken) - 1} more" if len(broken) > 1 else ""
            yield attempt.number, "tunnel-vision", f"{broken[0]} passed before and fails{others}."
        elif passed and not vetted.passed and problem and problem.reason is Reason.FAILS_ON_CLEAN:
            yield attempt.number, "tunnel-vision", f"{min(passed)} passed before, and now none do."
        passed = set(vetted.passed)


def _left_behind(vettings: list[Vetted]) -> Iterator[tuple[int | None, str, str]]:
    """Each flaw counts at the attempt that brought it in, and not again while it stays."""
    kinds = {"deferred-debt": ("todo", "skip"), "good-enough-plateau": ("no-assertion",)}
    before: set[tuple[str, str]] = set()
    for vetted in vettings:
        fresh = [f for f in vetted.findings if (f.kind, f.test) not in before]
        for mode, wanted in kinds.items():
            if found := [finding for finding in fresh if finding.kind in wanted]:
                yield vetted.number, mode, _first_of(found)
        before |= {(finding.kind, finding.test) for finding in fresh}


def _first_of(findings: list[Finding]) -> str:
    more = f" ({len(findings) - 1} more like it.)" if len(findings) > 1 else ""
    return findings[0].message + more if findings else ""


def _quote(words: str) -> str:
    return f'"{words if len(words) <= 120 else words[:117] + "..."}"'
