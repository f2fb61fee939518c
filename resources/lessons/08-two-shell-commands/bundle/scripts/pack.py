import subprocess
import sys

from formats import require_known

ending = sys.argv[1]
require_known(ending)

subprocess.run(f"tar -caf pictures.{ending} small", shell=True, check=True)
