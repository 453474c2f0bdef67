"""Three quests a day."""
