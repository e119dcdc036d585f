import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support.speech import record

ROOT = Path(__file__).parents[1]


def test_the_wheel_plays_by_voice_without_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert "companion/web/templates/play.html" in wheel.namelist()
    clip = record(tmp_path / "clip.wav", "companion, genestealer turn")
    program = "import companion.cli as c; print(c.__file__); c.main()"
    play = [sys.executable, "-c", program, "play", "hulk", "--audio", clip, "--say-to", tmp_path / "replies"]
    printed = subprocess.run(play, cwd=tmp_path / "site", check=True, capture_output=True, text=True).stdout
    assert printed.startswith(str(tmp_path / "site"))
    assert "Turn 1." in printed
