"""Which cells check 3 recounts. A sample without a miss could not show a wrong miss."""

from collections.abc import Mapping, Sequence

from harness.model import CAUGHT_LETTERS, Mutant, seeded_sample
from harness.record.results import Row


def draw(
    rows: Sequence[Row],
    paths: Mapping[str, str],
    mutants: Mapping[str, Sequence[Mutant]],
    size: int | None,
    seed: int,
) -> dict[str, list[int]]:
    """Positions in each row, by suite. `paths` gives the engine's path for each cell of a suite.

    Every row of a target gets the same `size` mutants. More are added until each arm has a catch
    and a miss on every path of the engine, where it has one at all. They are taken in one seeded
    order, so that arms tend to add the same mutants and can share a run of pytest.
    """
    ranked = {}
    for target, members in mutants.items():
        position = {mutant.id: index for index, mutant in enumerate(members)}
        ranked[target] = [position[id] for id in seeded_sample(position, None, ["recount", seed])]

    def kind(row: Row, index: int) -> tuple[str, bool, str]:
        return row.arm, row.outcomes[index] in CAUGHT_LETTERS, paths[row.suite][index]

    drawn = {row.suite: ranked[row.target][:size] for row in rows}
    covered = {kind(row, index) for row in rows for index in drawn[row.suite]}
    for rank in range(max(map(len, ranked.values()))):
        for row in rows:
            order = ranked[row.target]
            if rank < len(order) and (new := kind(row, order[rank])) not in covered:
                covered.add(new)
                drawn[row.suite].append(order[rank])
    return {suite: sorted(positions) for suite, positions in drawn.items()}
