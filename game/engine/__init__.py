"""The rules. A command or a tick is the only thing that changes a career; see docs/architecture.md."""
