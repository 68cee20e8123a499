"""What is never shown, whatever its score."""
