"""Files in and out: read one into blocks, and write edits back into it. Start at `files`."""
