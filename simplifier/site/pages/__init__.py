"""The pages for accounts and administration."""
