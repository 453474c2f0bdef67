"""The board of daily quests."""
