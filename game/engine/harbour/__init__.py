"""The shop, the schools, the bench and the inn."""
