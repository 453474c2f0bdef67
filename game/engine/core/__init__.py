"""The world, its clock, chance and coins, and the stats that every rule reads."""
