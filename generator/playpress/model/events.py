"""How the core tells a front end what is going on, without printing."""


class Listener:
    """Hears a job's progress and remarks. Override what you want; the rest is ignored.

    An exception raised from any method stops the job, and nothing is written.
    """

    def progress(self, stage: str, done: int, total: int) -> None:
        """`done` of the `total` steps of a stage, such as "Laying out cards", are finished."""

    def note(self, message: str) -> None:
        """Something worth knowing, such as how a file was read."""

    def warning(self, message: str, symbols: tuple[str, ...] = ()) -> None:
        """Something that may spoil the print, and the names of the symbols concerned."""
