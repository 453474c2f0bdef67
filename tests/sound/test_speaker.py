"""The process that plays, as the game starts it. No test opens a real device."""

import os
import subprocess
import sys
import wave
from array import array
from pathlib import Path

import miniaudio
import pytest

from game.cli import main
from game.sound import Sound, speaker
from game.sound.orders import Play
from game.sound.remote import DEVICE_GONE, NO_DEVICE
from game.text.language import say


def plain(tmp_path, *flags, file="heard.wav", settings=""):
    (tmp_path / "settings.toml").write_text(settings)
    root = str(Path(__file__).parents[2])
    own = {"SLACKWATER_SOUND_FILE": file, "SLACKWATER_SETTINGS": "settings.toml", "PYTHONPATH": root}
    words = ["-X", "importtime", "-m", "game", "play", "Ada", "--plain", "--seed=1", "--saves=saves", *flags]
    return subprocess.run(
        [sys.executable, *words],
        input="cast\nquit\n",
        capture_output=True,
        text=True,
        check=True,
        cwd=tmp_path,
        env=os.environ | own,
    )


@pytest.mark.parametrize(("flags", "settings"), [(["--sound"], ""), ([], "sound = true")])
def test_the_line_mode_is_heard_in_the_file(tmp_path, flags, settings):
    plain(tmp_path, *flags, settings=settings)
    with wave.open(str(tmp_path / "heard.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (2, 2)
        assert max(array("h", file.readframes(file.getnframes()))) > 1000


@pytest.mark.parametrize(("flags", "settings"), [([], ""), (["--no-sound"], "sound = true")])
def test_with_sound_off_nothing_is_played_or_imported(tmp_path, flags, settings):
    imported = plain(tmp_path, *flags, settings=settings).stderr
    assert "game.plain" in imported
    assert "miniaudio" not in imported
    assert not (tmp_path / "heard.wav").exists()


def test_a_file_that_cannot_be_written_is_reported_once_and_play_goes_on(tmp_path):
    told = plain(tmp_path, "--sound", file="nowhere/heard.wav").stderr
    assert told.count("SLACKWATER_SOUND_FILE cannot be written: No such file") == 1


def test_a_process_that_dies_costs_only_the_sound_and_can_be_started_again(tmp_path, monkeypatch):
    monkeypatch.setenv("SLACKWATER_SOUND_FILE", str(tmp_path / "heard.wav"))
    sound = Sound()
    sound.switch(True, 70)
    sound._process.kill()
    sound._process.wait()
    sound.send(Play("bite"))
    assert "has stopped" in say(sound.fault)
    sound.switch(False, 70)
    sound.switch(True, 70)
    sound.close()
    assert not sound.fault
    assert (tmp_path / "heard.wav").exists()


class SilentDevice:
    """It opens, and then never asks for a frame."""

    def __init__(self, backends, **options):
        assert miniaudio.Backend.NULL not in backends

    def start(self, stream):
        pass


class MissingDevice(SilentDevice):
    def start(self, stream):
        raise miniaudio.MiniaudioError


@pytest.mark.parametrize(("device", "status"), [(MissingDevice, NO_DEVICE), (SilentDevice, DEVICE_GONE)])
def test_a_device_that_is_missing_or_goes_away_ends_the_process(monkeypatch, device, status):
    monkeypatch.setattr(miniaudio, "PlaybackDevice", device)
    monkeypatch.setattr(speaker, "_TURN", 0.001)
    monkeypatch.setattr(speaker, "_rehearse", lambda: None)
    monkeypatch.setattr(speaker.Speaker, "_read_orders", lambda self: None)
    assert speaker.Speaker().to_device() == status


@pytest.mark.parametrize("words", ["", "play Ada", "watch script", "pond", "challenge", "expedition"])
def test_all_that_opens_a_screen_lists_the_flags(capsys, words):
    assert main([*words.split(), "--no-sound", "--help"]) == 0
    assert "--sound, --no-sound" in capsys.readouterr().out
