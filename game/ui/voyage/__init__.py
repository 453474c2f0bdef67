"""The voyage: its chart, the pages under the chart, and how it ended."""
