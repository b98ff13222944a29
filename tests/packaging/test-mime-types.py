"""The desktop knows our rule files, and leaves other programs' *.rules alone."""
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

OURS = "text/x-vantage-rules"
UDEV = '# Run when a disk appears, and then explore it.\nACTION=="add", SUBSYSTEM=="block"\n'

with tempfile.TemporaryDirectory() as name:
    home = Path(name)
    (home / "mime/packages").mkdir(parents=True)
    shutil.copy(sys.argv[1], home / "mime/packages")
    os.environ["XDG_DATA_HOME"] = name
    subprocess.run(["update-mime-database", home / "mime"], check=True)

    def type_of(text):
        (home / "a.rules").write_text(text)
        info = subprocess.check_output(
            ["gio", "info", "-a", "standard::content-type", home / "a.rules"], text=True)
        return info.split()[-1]

    assert type_of(UDEV) == "text/plain"
    assert type_of("when health < 30 then flee\notherwise attack\n") == OURS
    assert type_of("# Mine.\n\nwhen carrying_flag   then explore to own_base\n") == OURS
