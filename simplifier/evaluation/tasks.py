"""What ``simplifier evaluate`` can score. Named by string, so that listing them loads nothing."""

TASKS = {
    "cwi2018": "simplifier.evaluation.cwi2018:evaluate_cwi2018",
    "onestop": "simplifier.evaluation.onestop:evaluate_onestop",
    "tsar": "simplifier.evaluation.tsar:evaluate_tsar",
}
