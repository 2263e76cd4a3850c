"""The studio: the command line's jobs, in a browser. docs/studio.md describes it."""
