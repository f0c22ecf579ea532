"""Running many jobs through joblib: on this machine's cores, or on a Dask cluster.

    with parallel(arguments.jobs, arguments.dask) as run:
        for result in run(delayed(play)(seed) for seed in seeds):
            ...

A worker of a cluster must have the same checkout, installed with the `train` extra.
"""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from joblib import Parallel, cpu_count, parallel_config

LOCAL = "local"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def add_parallel_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", type=positive, metavar="N", help="worker processes (default: one for each core)"
    )
    parser.add_argument(
        "--dask",
        metavar="ADDRESS",
        help=f"a Dask scheduler, or `{LOCAL}` for a cluster of --jobs workers on loopback",
    )


@contextmanager
def parallel(
    jobs: int | None = None, dask: str | None = None, *, return_as: str = "generator"
) -> Iterator[Parallel]:
    """Each worker has one BLAS thread. Results come in the order of their jobs, as they end.

    With one job and no cluster, all runs in this process, with the threads that it has.
    """
    jobs = jobs or cpu_count()
    with ExitStack() as stack:
        if dask:
            stack.enter_context(_dask_client(dask, jobs))
            stack.enter_context(parallel_config("dask", n_jobs=-1))
        else:
            stack.enter_context(parallel_config("loky", n_jobs=jobs, inner_max_num_threads=1))
        yield stack.enter_context(Parallel(return_as=return_as, batch_size=1))


@contextmanager
def _dask_client(address: str, jobs: int) -> Iterator[object]:
    try:
        from distributed import Client, LocalCluster
    except ImportError:
        raise SystemExit("--dask needs Dask: pip install -e '.[train]'") from None
    with ExitStack() as stack:
        if address == LOCAL:  # Dask itself gives each of these workers one BLAS thread.
            cluster = LocalCluster(
                n_workers=jobs,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
                worker_dashboard_address="127.0.0.1:0",
            )
            address = stack.enter_context(cluster).scheduler_address
        try:
            client = stack.enter_context(Client(address))
        except (OSError, ValueError) as error:
            raise SystemExit(f"--dask: no scheduler answers at {address}: {error}") from None
        if any(threads > 1 for threads in client.nthreads().values()):
            # Threads would share a process's clock, and Python runs only one at a time.
            raise SystemExit("--dask: start the workers with --nthreads 1")
        yield client
