"""Times icepool on the first case of odds.rs. It caches its results, so each run is a fresh process."""

import statistics
import subprocess
import sys

ONE_RUN = """
import time
from icepool import d6
start = time.perf_counter()
# Eleven explosions of one die already reach 70, so this depth is exact.
chance = (13 @ d6 + 5 @ d6.explode(depth=11)).probability(">=", 70)
print(float(chance), time.perf_counter() - start)
"""


def one_run() -> tuple[float, float]:
    chance, seconds = subprocess.check_output([sys.executable, "-c", ONE_RUN], text=True).split()
    return float(chance), float(seconds)


runs = [one_run() for _ in range(7)]
print(f"icepool: {runs[0][0]:.12f} in {statistics.median(seconds for _, seconds in runs) * 1000:.1f}ms")
