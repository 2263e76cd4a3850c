"""How the core tells a front end what is going on, without printing."""

from playpress.model.messages import Message


class Reporter:
    """Hears a job's progress and remarks. An exception raised here stops the job."""

    def progress(self, stage: Message, done: int, total: int) -> None:
        """`done` of the `total` steps of a stage are finished."""

    def note(self, message: Message) -> None:
        """Something worth knowing, such as how a file was read."""

    def warning(self, message: Message) -> None:
        """Something that may spoil the print."""

    def sample(self, message: Message) -> None:
        """A glimpse of what prints, for a front end that shows no cards."""


QUIET = Reporter()
