"""The parts of the chart screen: the map, the boat's gauges, and the pages under them."""
