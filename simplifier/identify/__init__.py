"""The first stage: rate how hard each target is. One module a method."""
