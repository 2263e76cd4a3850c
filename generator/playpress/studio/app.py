"""The studio's routes. docs/studio.md lists them."""

import mimetypes
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from flask import (
    Blueprint,
    Flask,
    Response,
    abort,
    current_app,
    render_template,
    request,
    send_file,
)
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from playpress.cards.options import SHAPES
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.drebo.recipe import DreboRecipe
from playpress.model.data import data_folder
from playpress.model.errors import InputError
from playpress.model.units import PAPERS
from playpress.studio import (
    built_in,
    check,
    dobble,
    download,
    drawings,
    drebo,
    forms,
    guard,
    opening,
)
from playpress.studio.job import Job, stream
from playpress.studio.names import safe_name
from playpress.studio.store import StoredFile
from playpress.studio.workspace import MAX_UPLOAD_BYTES, Workspace
from playpress.symbols import catalog
from playpress.symbols.options import CROPS, READING_OPTIONS

# What each job is asked with, and what does it.
_JOBS: dict[str, tuple[type[msgspec.Struct], Callable[[Any, Job], None]]] = {
    "open": (opening.Dropped, opening.open_files),
    "list": (opening.Listed, opening.open_list),
    "search": (dobble.Search, dobble.search),
    "translate": (built_in.Translation, built_in.translate),
    "dobble": (dobble.Preview, dobble.preview),
    "drebo": (drebo.Kit, drebo.preview),
    "settings": (drebo.Kit, drebo.settings),
    "fairness": (drebo.Kit, drebo.fairness),
    "build": (download.Build, download.build),
    "check": (check.Checked, check.check),
}
_MAX_REQUEST_BYTES = 5_000_000
_THUMBNAIL_SECONDS = 3600

_routes = Blueprint("studio", __name__)


def create_app(workspace: Workspace) -> Flask:
    """The studio as a WSGI application."""
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    pages = data_folder("templates") / "studio"
    app = Flask(__name__, template_folder=pages, static_folder=pages / "static")
    app.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD_BYTES
    app.extensions["workspace"] = workspace
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals["papers"] = [(name, name.capitalize()) for name in PAPERS]
    app.jinja_env.globals["most_upload_bytes"] = MAX_UPLOAD_BYTES
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.add_headers)
    app.register_error_handler(HTTPException, _refusal)
    app.register_blueprint(_routes)
    return app


@_routes.get("/")
def dobble_page() -> str:
    return render_template(
        "dobble.html",
        sets=[catalog.load_set(name) for name in catalog.set_names()],
        sections=partial(forms.sections_of, DobbleRecipe),
        shapes=SHAPES,
        crops=CROPS,
        reading=forms.fields_of(DobbleRecipe, READING_OPTIONS),
    )


@_routes.get("/drebo")
def drebo_page() -> str:
    return render_template("drebo.html", sections=partial(forms.sections_of, DreboRecipe))


@_routes.get("/check")
def check_page() -> str:
    return render_template("check.html")


@_routes.post("/uploads")
def upload() -> dict[str, str]:
    return {"id": _workspace().uploads.keep("", request.stream).id}


@_routes.post("/jobs/<name>")
def run_job(name: str) -> Response:
    if name not in _JOBS:
        abort(404, f"The studio has no job called {name!r}.")
    asked_with, work = _JOBS[name]
    request.max_content_length = _MAX_REQUEST_BYTES
    content = request.get_data()

    def decode_and_work(job: Job) -> None:
        try:
            asked = msgspec.json.decode(content, type=asked_with)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise InputError(f"The studio cannot use what the page sent: {error}.") from None
        work(asked, job)

    hung_up = request.environ.get("waitress.client_disconnected", lambda: False)
    return Response(stream(decode_and_work, _workspace(), hung_up), mimetype="application/x-ndjson")


@_routes.get("/thumbnails/<any(emoji, figure, picture):kind>")
def thumbnail(kind: str) -> Response:
    value = request.args["of"]
    try:
        if kind == "picture":
            path = _workspace().uploads.path(StoredFile("picture", value))
            response = Response(drawings.picture_webp(path, "picture"), mimetype="image/webp")
        else:
            draw = drawings.emoji_svg if kind == "emoji" else drawings.figure_svg
            response = Response(draw(value), mimetype="image/svg+xml")
    except InputError as error:
        abort(404, str(error))
    response.cache_control.max_age = _THUMBNAIL_SECONDS
    return response


@_routes.get("/downloads/<key>/<name>")
def fetch_download(key: str, name: str) -> Response:
    try:
        path = _workspace().downloads.path(StoredFile(name, key))
    except InputError:
        abort(404, "The studio no longer has this file. Go back, and download it again.")
    return send_file(
        path, "application/octet-stream", as_attachment=True, download_name=safe_name(name)
    )


def _workspace() -> Workspace:
    workspace: Workspace = current_app.extensions["workspace"]
    return workspace


def _refusal(error: HTTPException) -> Response:
    message = error.description
    if isinstance(error, RequestEntityTooLarge):
        message = f"The studio takes up to {(request.max_content_length or 0) // 10**6} MB at once."
    return Response(message, error.code, mimetype="text/plain")
