"""What is said where there is no sandbox. What one stops is in end_to_end/test_containment.py."""

from harness.processes import sandbox


def test_a_bubblewrap_that_fails_shows_its_error_and_the_remedy(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert (sandbox.kind(), "install bubblewrap" in sandbox.absence()) == ("none", True)

    error = "bwrap: setting up uid map: Permission denied"
    (tmp_path / "bwrap").write_text(f"#!/bin/sh\necho '{error}' >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    assert sandbox.kind() == "none"
    assert error in sandbox.absence()
    assert "/etc/apparmor.d/bwrap" in sandbox.absence()
