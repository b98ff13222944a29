"""A German locale for tests, which needs none on the system."""

import subprocess
from pathlib import Path


def make_locale(folder: Path) -> dict[str, str]:
    """Compiles de_DE.UTF-8 into the folder, and returns the environment that selects it."""
    subprocess.run(['localedef', '-i', 'de_DE', '-f', 'UTF-8', folder / 'de_DE.UTF-8'], check=True)
    return {'LOCPATH': str(folder), 'LC_ALL': 'de_DE.UTF-8'}
