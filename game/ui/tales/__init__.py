"""The screens that tell of something that has just happened."""
