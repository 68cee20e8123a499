"""The second stage: propose candidates for a target. One module a source."""
