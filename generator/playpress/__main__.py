"""`python -m playpress`."""

from playpress.cli import main

main()
