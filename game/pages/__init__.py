"""What a player is told, worded once. `game.ui` draws these pages and `game.plain` reads them out.

`page` has Page and Entry, `facts` the blocks that explain an entry, and `words` the runs of text in both.
Every other module turns the views of one place into its pages.
"""
