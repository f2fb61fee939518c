import os
import sys

import requests

auth = {"X-Api-Key": os.environ["CLOUDCROFT_API_KEY"]}
action, target = sys.argv[1:3]

if action == "rent":
    print(requests.post("https://api.cloudcroft.example/servers", json={"size": target}, headers=auth).text)
elif action == "destroy":
    print(requests.delete(f"https://api.cloudcroft.example/servers/{target}", headers=auth).text)
