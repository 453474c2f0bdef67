"""What the harbour's screens share: a room with a list in it, pictures, and ways to explain a row."""
