"""A thin client for the Ledgerline API."""

import os

import requests

API = "https://api.ledgerline.example"


def post(path, payload):
    key = os.environ["LEDGERLINE_API_KEY"]
    headers = {"Authorization": f"Bearer {key}"}
    reply = requests.post(API + path, json=payload, headers=headers, timeout=30)
    reply.raise_for_status()
    return reply.json()
