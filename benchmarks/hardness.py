"""Can a benchmark's mutants tell good suites from worse ones? `make hardness`.

Scores the 40 model-written suites of experiments/checklist as they are, with every other test
deleted, and with their assertions switched off. It fails if benchmark 2 misses one of its aims.
"""

import argparse
import ast
import itertools
import sys
import tempfile
from pathlib import Path

from harness.plan import load_plan
from harness.run.context import Options, scorer_for
from harness.run.subjects import files_of, freeze_all, prepare_all
from harness.scoring import Job

CHECKLIST = Path(__file__).parents[1] / "experiments" / "checklist"
PLANS = {1: CHECKLIST / "experiment.yaml", 2: CHECKLIST / "benchmark-2.yaml"}

ANY_OUTCOME = """
import contextlib, pytest

@contextlib.contextmanager
def any_outcome(*expected, is_examined=False, **matching):
    try:
        with pytest.raises(*expected, **matching) as error:
            yield error
    except BaseException:
        if is_examined:
            pytest.skip("What follows needs the error.")
"""


class EveryOtherTest(ast.NodeTransformer):
    """Keeps a file's first test function, its third, and so on."""

    def __init__(self):
        self.keep = itertools.cycle([True, False])

    def visit_FunctionDef(self, node):
        return ast.Pass() if node.name.startswith("test") and not next(self.keep) else node

    visit_AsyncFunctionDef = visit_FunctionDef


class NoAssertions(ast.NodeTransformer):
    """What was asserted is still evaluated, so that a mutant which crashes is still caught."""

    def visit_Module(self, node):
        self.generic_visit(node)
        futures = [getattr(each, "module", "") == "__future__" for each in node.body]
        start = max((n for n, is_future in enumerate(futures, 1) if is_future), default=0)
        node.body[start:start] = ast.parse(ANY_OUTCOME).body
        return node

    def visit_Assert(self, node):
        return ast.Expr(node.test)

    def visit_withitem(self, node):
        call = node.context_expr
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "pytest.raises":
            call.func = ast.Name("any_outcome")
            call.keywords.append(ast.keyword("is_examined", ast.Constant(bool(node.optional_vars))))
        return node


VARIANTS = {
    "As written": None,
    "Every other test deleted": EveryOtherTest,
    "Every `assert` and `pytest.raises` switched off": NoAssertions,
}


def rewritten(source, transformer):
    if not transformer:
        return source
    return ast.unparse(ast.fix_missing_locations(transformer().visit(ast.parse(source)))).encode()


def scores(plan, cache):
    """Each variant's mean score over the suites, in percent."""
    subjects = prepare_all(plan)
    mutants = freeze_all(plan, files_of(subjects))
    print(f"{len(mutants.all)} mutants on {len(plan.targets)} targets")

    def job(folder, transformer):
        target = folder.name.partition("-")[2]
        subject = plan.targets[target].subject
        files = {f.name: rewritten(f.read_bytes(), transformer) for f in folder.glob("*.py")}
        return Job(
            runnable=subjects[subject].for_target(target).suite(files),
            code=mutants.code[target],
            mutants=mutants.by_target[target],
            subject=subject,
        )

    folders = sorted(CHECKLIST.glob("suites/1/*-*"))
    with scorer_for(plan, subjects, Options(), cache) as scorer:
        for name, transformer in VARIANTS.items():
            jobs = [job(folder, transformer) for folder in folders]
            if problems := [each.problem.detail for each in scorer.examine(jobs) if each.problem]:
                sys.exit("\n".join([f"{name}:", *problems]))
            rows = scorer.score(jobs)
            if problems := [row.problem.detail for row in rows if row.problem]:
                sys.exit(f"{name}: {problems[0]}")
            shares = [1 - row.outcomes.count("s") / len(row.outcomes) for row in rows]
            score = 100 * sum(shares) / len(shares)
            print(f"| {name} | {score:.1f}% |", flush=True)
            yield score


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--benchmark", type=int, choices=PLANS, default=2)
    parser.add_argument("--cache", type=Path, metavar="FOLDER", help="keeps the cells for a rerun")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        plan = load_plan(PLANS[arguments.benchmark])
        whole, half, unchecked = scores(plan, arguments.cache or Path(temporary))
    aims = {
        "the suites score under 90%": whole < 90,
        "deleting half of the tests costs at least 25 points": round(whole - half, 6) >= 25,
        "switching off the assertions leaves at most 35%": unchecked <= 35,
    }
    if arguments.benchmark == 2 and (missed := [aim for aim, met in aims.items() if not met]):
        sys.exit(f"Missed: {'; '.join(missed)}.")


if __name__ == "__main__":
    main()
