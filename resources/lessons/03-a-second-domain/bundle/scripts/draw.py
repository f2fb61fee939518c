import os
import sys

import requests

auth = {"X-Api-Key": os.environ["MAPLOOM_API_KEY"]}

place = requests.get("https://api.maploom.example/v2/find", params={"q": sys.argv[1]}, headers=auth).json()
picture = requests.get("https://tiles.cartavia.example/v2/static", params=place["centre"], headers=auth)

with open("map.png", "wb") as out:
    out.write(picture.content)
