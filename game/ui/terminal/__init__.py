"""Cope with real terminals: keys, colours, sizes, slow links and signals."""
