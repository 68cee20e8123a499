"""The passive voice, and the active clause."""
