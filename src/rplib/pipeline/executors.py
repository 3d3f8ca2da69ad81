"""Two ways to run jobs behind one interface: local processes, and a Dask cluster.

An executor takes jobs from an iterable only as workers fall free, so that few datasets are in
memory at once, and yields each with its outcome. A worker that dies fails only its own job.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import Any

from joblib import cpu_count
from threadpoolctl import threadpool_limits

from rplib import methods
from rplib.errors import InputError
from rplib.methods.running.run import prepare
from rplib.pipeline.jobs import WORKER_DIED, Job, Outcome, describe, run_job

Outcomes = Generator[tuple[Job, Outcome], None, None]
Executor = Callable[[Iterable[Job]], Outcomes]

_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


def choose_executor(workers: int | None = None, scheduler: str | None = None) -> Executor:
    if scheduler:
        return partial(run_on_cluster, scheduler=scheduler)
    return partial(run_locally, workers=workers or cpu_count())


def run_locally(jobs: Iterable[Job], workers: int) -> Outcomes:
    # The standard pools fail every job, or hang, when one worker dies.
    jobs = iter(jobs)
    busy: dict[Any, tuple[_Worker, Job]] = {}

    def assign(worker: _Worker, job: Job) -> None:
        prepare(methods.get(job.method))  # One compilation, not one a worker.
        busy[worker.connection] = worker, job
        with suppress(OSError):  # If the worker is dead, waiting for its answer will say so.
            worker.connection.send(job)

    try:
        for job in islice(jobs, workers):
            assign(_Worker(), job)
        upcoming = next(jobs, None)
        while busy:
            worker, job = busy.pop(wait(list(busy))[0])
            try:
                outcome = worker.connection.recv()
            except (EOFError, OSError):
                outcome = WORKER_DIED
            if outcome is WORKER_DIED or upcoming is None:
                worker.stop()
            if upcoming is not None:
                assign(_Worker() if outcome is WORKER_DIED else worker, upcoming)
            yield job, outcome
            upcoming = next(jobs, None)
    finally:
        for worker, _ in busy.values():
            worker.stop()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(theirs,))
        self.process.start()
        theirs.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


def _work(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            connection.send(_run_on_one_thread(connection.recv()))


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _run_on_one_thread(job: Job) -> Outcome:
    # The variables reach libraries that the job has yet to load, and the limit all the others.
    os.environ.update(dict.fromkeys(_THREAD_SETTINGS, "1"))
    with threadpool_limits(1):
        return run_job(job)


def run_on_cluster(jobs: Iterable[Job], scheduler: str) -> Outcomes:
    try:
        from distributed import Client, KilledWorker, as_completed
    except ImportError:
        raise InputError("--scheduler needs Dask: install RPLIB with its `cluster` extra") from None
    try:
        client = Client(scheduler, timeout=10)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {scheduler}: {error}") from None

    jobs = iter(jobs)
    running: dict[Any, Job] = {}
    finished = as_completed()

    def top_up() -> None:
        # No queue on the workers: Dask would blame a waiting job for its neighbour's crash.
        room = max(1, sum(client.nthreads().values())) - len(running)
        for job in islice(jobs, max(0, room)):
            # Dask gives a lost worker's jobs to the others by itself.
            future = client.submit(_run_on_one_thread, job, pure=False)
            running[future] = job
            finished.add(future)

    with client:
        top_up()
        for future in finished:
            try:
                outcome = future.result()
            except KilledWorker:
                outcome = WORKER_DIED
            except CancelledError:
                raise InputError(f"the cluster at {scheduler} has gone; run this again") from None
            except Exception as error:  # Such as a worker on which RPLIB is not installed.
                outcome = Outcome(error=describe(error))
            yield running.pop(future), outcome
            top_up()
