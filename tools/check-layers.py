#!/usr/bin/env python3
"""Checks that each layer of src/ includes only those before it, and only the app includes GTK."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"
LAYERS = re.findall(r"subdir\('(\w+)'\)", (SOURCE / "meson.build").read_text())
PROGRAMS = {"cli", "app"}
TOOLKIT = {"gtk", "gdk", "gtksourceview"}
INCLUDE = re.compile(r'^#\s*include\s*["<](([\w.-]+)/[^">]*)', re.MULTILINE)


def find_faults(path: Path) -> Iterator[str]:
    layer = path.relative_to(SOURCE).parts[0]
    for header, folder in INCLUDE.findall(path.read_text()):
        if folder in TOOLKIT and layer != "app":
            yield f"{header}: only the app may use GTK"
        elif folder == "..":
            yield f"{header}: name the header from src/"
        elif folder in LAYERS and folder != layer:
            if folder in PROGRAMS or LAYERS.index(folder) > LAYERS.index(layer):
                yield f"{header}: {folder} is not below {layer}"
            elif header.endswith("-private.h"):
                yield f"{header}: that header is private to {folder}"


def main() -> int:
    faults = [f"{path.relative_to(SOURCE.parent)}: includes {fault}"
              for path in sorted(SOURCE.rglob("*.[ch]")) for fault in find_faults(path)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
