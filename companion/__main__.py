"""`python -m companion` is the `village-council` command, also where that is not on the PATH."""

from companion.cli import main

if __name__ == "__main__":
    main()
