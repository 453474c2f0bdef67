"""Field skills and crafts: how they grow, what they are worth, and how they rust."""
