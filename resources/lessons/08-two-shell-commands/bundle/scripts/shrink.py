import os
import sys

name = sys.argv[1]
if not name.endswith((".png", ".jpg")):
    sys.exit("Not a picture")

os.system(f"convert inbox/{name} -resize 800x800 small/{name}")
