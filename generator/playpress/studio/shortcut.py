"""Puts the studio among the user's applications."""

import ctypes
import errno
import os
import plistlib
import re
import shlex
import sys
import uuid
from pathlib import Path
from typing import Any

import platformdirs

from playpress.model.data import data_folder
from playpress.model.errors import InputError
from playpress.model.messages import Message

# -P keeps the folder that it is started in off Python's path.
_ARGUMENTS = ("-P", "-m", "playpress", "studio")
_PURPOSE = "Print tabletop games"


def add_shortcut() -> Path:
    """Writes the shortcut, or writes it anew, and says where it is."""
    write = {"win32": start_menu_link, "darwin": mac_application}.get(sys.platform, desktop_entry)
    try:
        return write(sys.executable)
    except OSError as error:
        cause = Message("text", text=error.strerror or error).at(error.filename or "playpress")
        raise InputError(Message("studio-no-shortcut", cause=cause)) from None


def desktop_entry(python: str) -> Path:
    """For Linux. It has no window, since the page can quit."""
    icon = data_folder("templates") / "studio/static/icon.svg"
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", python).replace("%", "%%")
    entries = {
        "Type": "Application",
        "Name": "playpress",
        "Comment": _PURPOSE,
        "Exec": " ".join([f'"{quoted}"', *_ARGUMENTS]),
        # The menu hides the entry once playpress is uninstalled.
        "TryExec": python,
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Education;",
    }
    lines = ["[Desktop Entry]", *(f"{key}={value}" for key, value in entries.items())]
    text = "".join(line.replace("\\", "\\\\") + "\n" for line in lines)
    path = platformdirs.user_data_path() / "applications/playpress.desktop"
    if path.exists() and f"Comment={_PURPOSE}".encode() not in path.read_bytes():
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    return _write(path, text)


def mac_application(python: str) -> Path:
    """For macOS. It runs the studio in Terminal and ends, so that a second click runs it again."""
    application = Path.home() / "Applications/playpress.app"
    about = {
        "CFBundleName": "playpress",
        "CFBundleIdentifier": "local.playpress.studio",
        "CFBundleExecutable": "playpress",
        "CFBundlePackageType": "APPL",
        # A script is otherwise taken for an Intel program, which needs Rosetta.
        "LSArchitecturePriority": ["arm64", "x86_64"],
    }
    _write(application / "Contents/Info.plist", plistlib.dumps(about).decode())
    scripts = {
        "MacOS/playpress": 'open "$(dirname "$0")/../Resources/playpress.command"',
        "Resources/playpress.command": shlex.join([python, *_ARGUMENTS]),
    }
    for name, command in scripts.items():
        _write(application / "Contents" / name, f"#!/bin/sh\nexec {command}\n").chmod(0o755)
    return application


def start_menu_link(python: str) -> Path:
    """For Windows. Its window stays open after a failure."""
    path = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/playpress.lnk")
    path.parent.mkdir(parents=True, exist_ok=True)
    arguments = f'/d /s /c ""{python}" {" ".join(_ARGUMENTS)} || pause"'
    if sys.platform == "win32":
        # A link is written through COM, whose methods are called by their place in a table.
        def call(interface: ctypes.c_void_p, place: int, *values: Any) -> None:
            ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * len(values))(place, "")(
                interface, *values
            )

        shell_link, link_interface, file_interface = (
            uuid.UUID(f"{start}-0000-0000-c000-000000000046").bytes_le
            for start in ("00021401", "000214f9", "0000010b")
        )
        link, file, ole = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.oledll.ole32
        ole.CoInitialize(None)
        ole.CoCreateInstance(shell_link, None, 1, link_interface, ctypes.byref(link))
        call(link, 20, os.environ["COMSPEC"])  # SetPath
        call(link, 11, arguments)  # SetArguments
        call(link, 7, _PURPOSE)  # SetDescription
        call(link, 17, python, 0)  # SetIconLocation
        call(link, 0, file_interface, ctypes.byref(file))  # QueryInterface
        call(file, 6, str(path), 1)  # Save
    return path


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(os.fsencode(text))
    return path
