"""A subject that is a pinned package comes from its wheel, or else from its source release."""

import io
import sys
import tarfile
from pathlib import Path

import pytest

from harness.errors import InputError
from harness.model import digest
from harness.subject import distribution, installer, release


def archive(*names):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as tar:
        for name in names:
            tar.addfile(tarfile.TarInfo(name))
    return content.getvalue()


SOURCE = archive("shop-1/PKG-INFO", "shop-1/shop.py", "shop-1/tests/test_shop.py")


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    """Fetches from an index whose wheel has shop.py and shop_test.py."""
    wheel, file = tmp_path / "wheel", tmp_path / "shop-1.tar.gz"
    wheel.mkdir()
    (wheel / "shop.py").touch()
    (wheel / "shop_test.py").touch()
    monkeypatch.setenv("HARNESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(distribution, "download", lambda package, python: wheel)

    def fetch(baseline, source=SOURCE, sha256=None):
        if source:
            file.write_bytes(source)
        listed = None if source is None else (file.as_uri(), sha256 or digest(source))
        monkeypatch.setattr(installer, "source_release", lambda python, package: listed)
        return release.fetch("shop==1", Path(sys.executable), baseline)

    return fetch


@pytest.mark.parametrize("baseline", [[], ["shop_test.py::test_price"], ["*_test.py"]])
def test_the_wheel_is_used_where_it_has_the_baseline(fetch, baseline):
    assert fetch(baseline).name == "wheel"


def test_the_source_release_is_used_where_the_wheel_lacks_a_baseline(fetch):
    root = fetch(["shop_test.py", "tests"])
    assert release.is_source(root)
    assert (root / "tests/test_shop.py").exists()


def test_without_a_source_release_the_wheel_is_all_there_is(fetch):
    assert fetch(["tests"], source=None).name == "wheel"


@pytest.mark.parametrize(
    ("source", "sha256", "cause"),
    [
        (b"", None, "could not be downloaded"),
        (SOURCE, "0" * 64, "does not have the hash"),
        (SOURCE[:60], None, "could not be unpacked"),
        (archive("shop-1/PKG-INFO", "../outside.py"), None, "could not be unpacked"),
    ],
    ids=["absent", "another-hash", "cut-short", "leads-outside"],
)
def test_a_bad_download_is_explained_and_not_kept(fetch, source, sha256, cause):
    with pytest.raises(InputError, match=f"source release of shop==1.* {cause}"):
        fetch(["tests"], source, sha256)
    assert (fetch(["tests"]) / "tests/test_shop.py").exists()
