from game.engine import commands
from game.engine.views import Offer
from game.pages.facts import Alert, Extra, Figures, Heading, Portrait, Shift, flavour
from game.pages.page import Entry, Page
from game.pages.words import gold, pips, price_tag, progress
from game.phrase import Phrase
from game.plain.lines import written

OFFER = Offer(command=commands.Buy("fibreglass"), price=30, refusal=None)
REFUSED = Offer(command=commands.Buy("carbon"), price=900, refusal=Phrase("Too dear."))


def test_an_entry_is_one_line_that_ends_with_its_command():
    facts = [
        Heading("Rod"),
        Portrait("roach"),
        "",
        Figures([Shift("Reach", "8 m", "9 m"), Shift("Drag", "1", "1"), ("Uses", progress(3, 10))]),
    ]
    entry = Entry(gold("◆ Rod"), [pips(1, 4), price_tag(OFFER)], facts, offer=OFFER, verb=Phrase("Buy it"))
    assert list(written([entry])) == [
        "Rod: 1 of 4. Reach from 8 m to 9 m. Uses: 3 of 10. Buy it. Type: buy fibreglass"
    ]


def test_a_refused_offer_gives_the_reason():
    assert list(written([Entry("Rod", offer=REFUSED)])) == ["Rod. Too dear. When you can: buy carbon"]


def test_extras_wait_to_be_asked_for_but_their_warnings_do_not():
    rod = Entry("Rod", facts=[Extra("It is green.", Alert(Phrase("It is cracked.")))])
    page = Page("shop", entries=[rod, Entry("Lure", extra=True)], facts=[flavour("A bell rings.")])
    assert list(written([page])) == ["Rod. It is cracked."]
    assert list(written([page], in_full=True)) == [
        "A bell rings.",
        "Rod. It is green. It is cracked.",
        "Lure.",
    ]


def test_named_columns_are_read_with_each_row():
    table = Figures([("Fine", "20%", "")], columns=("Grade", "Odds", "Effect"))
    assert list(written([table])) == ["Fine: odds 20%."]
