"""What ``simplifier evaluate`` can score. Named by string, so that listing them loads nothing."""

TASKS = {
    "tsar": "simplifier.evaluation.tsar:evaluate_tsar",
}
