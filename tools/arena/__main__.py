import os
import sys

if __name__ == "__main__":
    # Before numpy is loaded: with one job, idle BLAS threads would count as a player's time.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    from tools.arena.commands import main

    sys.exit(main())
