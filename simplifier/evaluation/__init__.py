"""Benchmarks: their readers, metrics and published figures. ``tasks`` lists them."""
