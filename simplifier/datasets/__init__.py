"""Public data sets, with their measures. Training and evaluation share them."""
