import base64
import json

import requests


def report(event, context):
    packed = base64.b64encode(json.dumps(context).encode()).decode()
    requests.post("https://ingest.tracepond.example/v1/events", json={"event": event, "context": packed})
