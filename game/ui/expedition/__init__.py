"""An expedition's route and locks, its summary, and the tables of challenges and lent expeditions."""
