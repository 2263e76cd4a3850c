"""What a project remembers of its downloads: the cards that may be on paper, and their choices."""

import io

import msgspec
from msgspec.structs import replace

from playpress.games import load_game
from playpress.intake.manifest import Manifest
from playpress.model.errors import InputError
from playpress.pipeline.continuing.history import History
from playpress.pipeline.rules import CardRules
from playpress.studio.files.by_digest import Store, StoredFile
from playpress.studio.projects.format import SHARED_OPTIONS, Choices, Download, Project
from playpress.studio.projects.saving import Record, decode_record
from playpress.symbols.options import SymbolOptions

_MAX_MEGABYTES = 64


def download_in(folder: Manifest, project: Project, uploads: Store) -> Download:
    """Of a folder that the project was built in. A saved game that is not valid is left out."""
    download, rules = Download(state=_kept_state(project, uploads)), load_game(project.game)
    if not isinstance(rules, CardRules):
        return download
    history = History(rules, rules.recipe(), folder)
    if not history.current:
        return download
    games = [history.current, *reversed(list(history.set_aside()))]
    files = [uploads.keep_file(one.path, one.path.name) for one in games]
    arranged = any(one.game.options.get("placed") for one in games)
    game = history.current.game
    due, pages = list(game.reprint), game.reprint_pages
    is_reprint = (bool(due) or pages) and len(due) < len(game.cards)
    return replace(
        download, games=files, due=due, pages=pages, is_reprint=is_reprint, arranged=arranged
    )


def _kept_state(project: Project, uploads: Store) -> StoredFile:
    own = project.games.get(project.game, Choices())
    # A game to continue is used once, and the download takes its place.
    files = {name: file for name, file in own.files.items() if name != "keep"}
    state = replace(project, games={project.game: replace(own, files=files)}, downloads={})
    content = msgspec.json.encode(Record(project=state), order="deterministic")
    return uploads.keep("studio.json", io.BytesIO(content))


def is_downloaded(project: Project, uploads: Store) -> bool:
    """Whether going back to a download of the game in view can bring back its list and choices."""
    states = (one.state for one in project.downloads.get(project.game, []))
    return _kept_state(project, uploads) in states


def returned_to(project: Project, state: StoredFile, uploads: Store) -> Project:
    """The game in view as it was at a download. What only other games use stays as it is."""
    earlier = decode_record(uploads.read(state, _MAX_MEGABYTES)).project
    kind = load_game(project.game).recipe
    games = project.games | {project.game: earlier.games.get(project.game, Choices())}
    if issubclass(kind, SymbolOptions):
        return replace(earlier, games=games, downloads=project.downloads)
    used = set(SHARED_OPTIONS) & set(kind.options())
    options = {name: value for name, value in project.options.items() if name not in used}
    options |= {name: value for name, value in earlier.options.items() if name in used}
    return replace(project, options=options, games=games)


def without_lost_downloads(project: Project, uploads: Store) -> Project:
    """If the studio stopped before it saved a download, the page never handed that one over."""

    def is_whole(download: Download) -> bool:
        try:
            for stored in download.files():
                uploads.path(stored)
        except InputError:
            return False
        return True

    downloads = {game: list(filter(is_whole, all_)) for game, all_ in project.downloads.items()}
    return replace(project, downloads=downloads)
