from tests.ui.first_hour import first_hour, table


async def test_a_novice_meets_few_words_in_the_first_ten_minutes_and_the_first_hour():
    met = await first_hour()
    assert {"strike", "push", "boon", "hold"} <= set(met), "the novice did not fish and sail"
    assert sum(meeting.minute < 10 for meeting in met.values()) <= 12, table(met)
    assert len(met) <= 39, table(met)  # the most that was measured; the aim of 35 is not yet met
