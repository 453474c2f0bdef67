"""The menu behind Esc, and the command palette."""
