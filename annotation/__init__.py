"""Studies, in which people label words and judge substitutes, and retraining on their labels."""
