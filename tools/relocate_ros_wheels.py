"""Point the ROS 2 wheels' CMake exports at this Python's and NumPy's headers.

As published, they name the include folders of the machine that built them.
"""

import re
import sys
import sysconfig
from pathlib import Path

import numpy

BUILDERS_FOLDERS = re.compile(r'(?<=")/opt/python/[^";]+;/opt/python/[^";]+(?=")')


def main() -> None:
    python_headers = Path(sysconfig.get_path("include"))
    if not (python_headers / "Python.h").is_file():
        sys.exit(f"Python.h is not in {python_headers}: install Python's headers (python3-dev).")
    folders = f"{python_headers};{numpy.get_include()}"
    for export in Path(sys.prefix).glob("share/*/cmake/*__rosidl_generator_pyExport.cmake"):
        export.write_text(BUILDERS_FOLDERS.sub(lambda _: folders, export.read_text()))


if __name__ == "__main__":
    main()
