"""The fourth stage: score candidates and put the best first. One module a method."""
