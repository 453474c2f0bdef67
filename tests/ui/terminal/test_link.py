"""Slow links, on a clock that the test moves."""

import math
from collections import deque

import pytest

from game.ui.app import SlackwaterApp
from game.ui.scene import Shot
from game.ui.terminal.link import Link
from tests.ui.harness import playing

FRAME, BUFFER = 4000, 16_000  # bytes


def animate(rate, delay=0.0, answers=True, stall=0.0, first_delay=None):
    """Of the second minute at 20 frames a second: how many were sent, and the longest that one queued.

    The link stalls once in the first minute. Its first answer takes `first_delay`, if that differs.
    """
    link, replies, free_at, queued = Link(), deque(), 0.0, []
    link.asked(-(delay if first_delay is None else first_delay))
    if answers:
        link.answered(0)
    for tick in range(2400):
        now = tick / 20
        while replies and replies[0] <= now:
            link.answered(replies.popleft())
        backlog = max(0, free_at - now)
        if not (size := min(FRAME, link.room(now, buffer_full=not answers and backlog * rate > BUFFER))):
            continue
        link.sent(size, now)
        free_at = now + backlog + size / rate
        if answers:
            link.asked(now)
            replies.append(max(free_at, 10 + stall if now > 10 else 0) + delay)
        if now >= 60:
            queued.append(backlog)
    return len(queued), max(queued)


@pytest.mark.parametrize("answers", [True, False])
def test_a_slow_link_drops_frames_and_keeps_no_backlog(answers):
    sent, longest = animate(32_000, answers=answers)
    assert 8 * 60 < sent <= 16 * 60
    assert longest < 0.25


@pytest.mark.parametrize(("delay", "answers"), [(0, True), (0.3, True), (0, False)])
def test_a_fast_link_drops_nothing_however_far_away(delay, answers):
    assert animate(1_000_000, delay, answers) == (1200, 0)


@pytest.mark.parametrize("delay", [0, 0.1, 0.25, 0.6])
def test_a_link_recovers_from_a_stall_of_any_length(delay):
    sent = {animate(1_000_000, delay, stall=tenths / 10)[0] for tenths in (5, *range(27, 42), 65, 200)}
    assert sent == {1200}


def test_a_link_that_becomes_slower_to_answer_recovers():
    assert animate(1_000_000, 0.25, first_delay=0.02) == (1200, 0)


def test_a_lost_answer_does_not_stop_the_picture_for_good():
    link = Link()
    link.asked(0)
    link.answered(0)
    link.asked(1)
    assert [link.room(now, False) for now in (2, 5, 6)] == [0, 0, math.inf]


async def test_the_world_goes_on_while_the_picture_waits(monkeypatch):
    async with playing() as player:
        scene = slice(1, player.screen.scene.size.height)
        before = player.lines[scene]
        monkeypatch.setattr(SlackwaterApp, "room_for_frame", lambda app: 0)
        await player.tick(10)
        assert (player.lines[scene], player.game.state.clock.played) == (before, 10)
        monkeypatch.setattr(SlackwaterApp, "room_for_frame", lambda app: 2000)
        await player.tick()
        assert player.lines[scene] != before


async def test_small_frames_add_up_to_the_whole_picture():
    async with playing() as player:
        scene, night = player.screen.scene, Shot(scenery="sea", minute=0)
        scene.show(night, room=2000)
        part = player.lines
        for _ in range(scene.size.height):
            scene.show(night, room=2000)
        in_parts = player.lines
        scene.show(night)
        assert part != in_parts == player.lines
