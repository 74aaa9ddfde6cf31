"""One count for a whole command, and the time left."""

from rich.progress import Progress

from harness.cli.meter import Meter
from harness.cli.terminal import Display


def test_the_count_goes_on_through_the_steps_and_the_time_left_follows_their_pace():
    now = [0]
    meter = Meter(lambda: now[0])

    def after(seconds, *update):
        now[0] += seconds
        meter.update(*update)
        return str(meter)

    meter.expect([("Examining suites", 2), ("Writing suites", 8), ("Scoring cells", 100)])
    assert after(0, "Examining suites", 0, 2) == "0 of 110"
    # At half the usual pace, cells will take 20 s.
    assert after(8, "Examining suites", 2, 2) == "2 of 110, about 2 min left"
    assert after(0, "Scoring cells", 0, 100) == "2 of 102, about 20 s left"
    assert after(40, "Scoring cells", 50, 100) == "52 of 102, about 40 s left"
    assert after(40, "Scoring cells", 100, 100) == "102 of 102"
    assert after(0, "Scoring cells", 0, 10) == "102 of 112, about 10 s left"


def test_without_a_terminal_slow_work_is_told_twice_a_minute(capsys):
    now = [0]
    display = Display(Progress(disable=True), lambda: now[0])
    for done in range(8):
        now[0] = 10 * done
        display("Examining suites", done, 786)
    counts = [line.partition(",")[0] for line in capsys.readouterr().err.splitlines()]
    assert counts == [f"Examining suites: {done} of 786" for done in (0, 3, 6)]
