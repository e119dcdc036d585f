"""A stand-in for systemctl and loginctl notes what they are asked. The unit goes to the real checker."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.command import run
from tests.support.tools import need


@pytest.fixture
def asked(tmp_path, monkeypatch):
    for tool in "systemctl", "loginctl":
        (tmp_path / tool).write_text(f'#!/bin/sh\necho {tool} "$@" >>"{tmp_path}/asked"\n')
        (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return (tmp_path / "asked").read_text


def test_it_installs_a_valid_unit_and_removes_it_again(asked, tmp_path):
    data = tmp_path / 'my "games" 100% $HOME'
    assert run("service", "install", "--data-dir", data).returncode == 0
    unit = Path(os.environ["XDG_CONFIG_HOME"], "systemd", "user", "companion.service")
    check = [need("systemd-analyze"), "--user", "verify", unit]
    verdict = subprocess.run(
        check, capture_output=True, text=True, env=os.environ | {"XDG_RUNTIME_DIR": tmp_path}
    )
    assert (verdict.returncode, "companion.service" in verdict.stderr) == (0, False), verdict.stderr
    assert 'my \\"games\\" 100%% $$HOME"' in unit.read_text()
    assert "--user enable companion.service" in asked()
    assert "loginctl enable-linger" in asked()

    assert run("service", "remove").returncode == 0
    assert "--user disable --now companion.service" in asked()
    assert not unit.exists()
    assert (data / "settings.toml").exists()


def test_without_a_user_session_it_installs_nothing(asked, tmp_path):
    (tmp_path / "systemctl").write_text("#!/bin/sh\necho Failed to connect to bus >&2; exit 1")
    assert "without sudo" in run("service", "install").stderr
    assert not Path(os.environ["XDG_CONFIG_HOME"], "systemd").exists()


def test_the_unit_and_the_guide_suit_pi_os_lite():
    guide = (Path(__file__).parents[2] / "docs" / "pi.md").read_text()
    assert "LogRateLimit" not in run("service", "show").stdout  # A user's unit ignores it.
    assert re.findall(r"journalctl (\S+)", guide) == ["--user-unit"]  # Its journal has no users' files.
    assert guide.index("install -y git") < guide.index("git clone")
