import multiprocessing
import sys

from app.cli.main import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # a bundle starts its workers by running itself
    sys.exit(main())
