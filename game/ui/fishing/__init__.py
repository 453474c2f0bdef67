"""The parts of the fishing screen: views in, pictures and lines of text out."""
