"""A worker must not outlive the process that started it, or it would keep the port with nobody to stop it."""

import multiprocessing
import signal
import threading


def end_with_parent(stopping: threading.Event) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)
