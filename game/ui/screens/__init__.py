"""One module a screen. The app imports each when it is first opened."""
