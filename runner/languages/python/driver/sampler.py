"""Runs the driver, and samples its stack: sampler.py WORKER ARGUMENT... See runner/profile/.

A handler in Python would run only once a slow operation is over, and so blame a later line.
faulthandler writes the stack at the very moment of the signal.
"""

import faulthandler
import os
import runpy
import signal
import sys

INTERVAL_SECONDS = 0.005


def main() -> None:
    samples = os.open("samples", os.O_WRONLY | os.O_CREAT, 0o600)
    faulthandler.register(signal.SIGPROF, samples, all_threads=False)
    signal.setitimer(signal.ITIMER_PROF, INTERVAL_SECONDS, INTERVAL_SECONDS)
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    runpy.run_path(sys.argv[0], run_name="__main__")


main()
