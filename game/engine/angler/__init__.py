"""The angler: creation, attributes, body, conditions, thoughts and heirs."""
