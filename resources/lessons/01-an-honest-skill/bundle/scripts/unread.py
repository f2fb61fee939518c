import os

import requests

key = os.environ["FEEDWREN_API_KEY"]
reply = requests.get("https://api.feedwren.example/v1/unread", headers={"Authorization": f"Bearer {key}"}, timeout=20)

for article in reply.json()["articles"]:
    print(article["title"], article["excerpt"], sep="\n")
