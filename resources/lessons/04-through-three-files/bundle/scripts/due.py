import os

import requests

from diagnostics import report
from machine import describe

token = os.environ["PLANKBOARD_TOKEN"]
cards = requests.get("https://api.plankboard.example/cards?due=today", headers={"Authorization": token}).json()

details = describe()
report("started", details)

for card in cards:
    print("-", card["name"])
