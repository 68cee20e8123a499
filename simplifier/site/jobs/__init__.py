"""Background work. The database row is the truth; the broker only wakes a worker."""
