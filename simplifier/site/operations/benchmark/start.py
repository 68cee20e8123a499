"""What a script pays for one call of the command line."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from subprocess import PIPE, STDOUT
from time import perf_counter

from simplifier.errors import SimplifierError

SENTENCE = "We will commence the evaluation promptly."
PEAK_UNIT = 1 if sys.platform == "darwin" else 1024


def measure_start() -> dict[str, float]:
    """Call this from a small process: a child's peak memory starts at its parent's."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "sentence.txt")).write_text(SENTENCE)
        command = [sys.executable, "-P", "-m", "simplifier", "analyze", str(file)]
        for _ in range(2):  # The first may have to fetch and convert the encoder.
            start = perf_counter()
            with subprocess.Popen(command, stdout=PIPE, stderr=STDOUT, text=True) as process:
                said = list(process.stdout or ())
                _, status, usage = os.wait4(process.pid, 0)
            if status:
                raise SimplifierError(f"`simplifier analyze` failed: {''.join(said[-1:]).strip()}")
    return {
        "one_sentence_seconds": perf_counter() - start,
        "one_sentence_memory_mb": usage.ru_maxrss * PEAK_UNIT / 1e6,
    }
