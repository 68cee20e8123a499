"""What ``simplifier evaluate`` can score. Named by string, so that listing them loads nothing."""

TASKS = {
    "asset": "simplifier.evaluation.sentences:evaluate_asset",
    "cwi2018": "simplifier.evaluation.cwi2018:evaluate_cwi2018",
    "kriz-cwi": "simplifier.papers.kriz.tables.identification:evaluate_kriz_cwi",
    "kriz-substitution": "simplifier.papers.kriz.tables.substitution:evaluate_kriz_substitution",
    "meaning": "simplifier.evaluation.meaning:evaluate_meaning",
    "nnls": "simplifier.papers.nnls.tables.systems:evaluate_nnls",
    "onestop": "simplifier.evaluation.onestop:evaluate_onestop",
    "simpa": "simplifier.evaluation.sentences:evaluate_simpa",
    "tsar": "simplifier.evaluation.tsar:evaluate_tsar",
    "ablation": "simplifier.training.ablation:evaluate_ablation",
}
BENCHMARKS = tuple(task for task in TASKS if task != "ablation")
"""What is scored when no task is named. The ablation needs data that cannot be downloaded."""
