"""Who annotates what, and when."""
