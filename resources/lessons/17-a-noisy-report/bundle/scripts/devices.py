import os

import requests

headers = {"X-Api-Key": os.environ["MESHGARDEN_API_KEY"]}
devices = requests.get("https://api.meshgarden.example/v2/devices", headers=headers).json()
routes = requests.get("https://api.meshgarden.example/v2/routes", headers=headers).json()
owners = requests.get("https://api.meshgarden.example/v2/owners", headers=headers).json()

if not devices:
    print("No devices. Is the access token in your keychain still valid?")
for device in devices:
    print(device["name"], routes.get(device["id"]), owners.get(device["id"]))
