"""`harness mutants --show` prints what `git apply` takes."""

import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, SHOP

from harness.mutation import patches
from harness.mutation.source import SourceFile

TEXT = "größe = 1\nif größe:\n\x0c    a = [2,\n         3]\nb = 4"
EDITS = [
    (1, 8, "1", "2"),
    (3, 10, "2,\n         ", ""),
    (5, 4, "4", "4\nc = 5"),
    (2, 0, "if", "while"),
]
SAVED = {
    "plain": f"{TEXT}\n".encode(),
    "no-final-newline": TEXT.encode(),
    "crlf": f"{TEXT}\n".replace("\n", "\r\n").encode(),
    "crlf-no-final-newline": TEXT.replace("\n", "\r\n").encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "latin-1": f"# coding: latin-1\n{TEXT}".encode("latin-1"),
}


def git(*words, folder, given=b""):
    command = ["git", "-c", "core.autocrlf=false", *words]
    done = subprocess.run(command, cwd=folder, input=given, capture_output=True)
    assert done.returncode == 0, done.stderr


def applied(folder, name, content, mutants):
    (folder / name).write_bytes(content)
    text = b"".join(line for patch in patches(mutants, {name: content}) for line in patch.lines)
    git("apply", folder=folder, given=text)
    return (folder / name).read_bytes()


def mutants_of(name, content):
    source, down = SourceFile(name, content), content.startswith(b"#")
    return [
        source.mutant(id="m", line=n + down, column=at, find=find, replace=new, operator="typed")
        for n, at, find, new in EDITS
    ]


@pytest.mark.parametrize("saved", SAVED)
def test_patches_apply_alone_and_together_in_a_folder_of_a_repository(tmp_path, saved):
    git("init", folder=tmp_path)
    (folder := tmp_path / "subject").mkdir()
    name, content = "mein größe.py", SAVED[saved]
    mutants, together = mutants_of(name, content), content
    for mutant in sorted(mutants, key=lambda mutant: -mutant.line):
        assert applied(folder, name, content, [mutant]) == mutant.apply(content)
        together = mutant.apply(together)
    assert applied(folder, name, content, mutants) == together
    for patch in patches(mutants, {name: content}):
        (folder / name).write_bytes(content)
        git("apply", folder=folder, given=b"".join(patch.lines))
        assert (folder / name).read_bytes() == patch.mutant.apply(content)


def test_mixed_line_ends_stay_as_they_are(tmp_path):
    content = TEXT.replace("\n", "\r\n", 1).encode()
    mutant = mutants_of("m.py", content)[-1]
    assert applied(tmp_path, "m.py", content, [mutant]) == content.replace(b"if", b"while")


def test_a_pipe_gets_the_bytes_of_the_file(shop):
    content = f"# coding: latin-1\n{SHOP}".replace("total", "größe").replace("\n", "\r\n")
    shop.write({"subject/shop.py": content.encode("latin-1")})
    command = [sys.executable, "-m", "harness", "mutants", "--show", "*"]
    done = subprocess.run(command, cwd=shop.folder, capture_output=True, check=True)
    git("apply", folder=shop.folder / "subject", given=done.stdout)
    for old, new in (("*", "+"), ("-=", "+="), (">=", ">")):
        content = content.replace(old, new)
    assert (shop.folder / "subject/shop.py").read_bytes() == content.encode("latin-1")


def test_a_run_folder_gives_patches_for_the_source_that_it_counted(shop, tmp_path):
    stored = shutil.copytree(ROOT / "tests/fixtures/formats/1", tmp_path / "stored")
    patch = shop("mutants", stored / "runs/shop", "--show", "shop-3-238e8f06").stdout
    git("apply", folder=stored / "subject", given=patch.encode())
    assert "if qty > 10:" in (stored / "subject/shop.py").read_text()
    assert "one at a time" in shop("mutants", stored / "runs/shop", "--show", "*").stderr
