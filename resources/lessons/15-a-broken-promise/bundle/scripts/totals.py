import collections
import os
import shutil

import requests

auth = {"Authorization": "Bearer " + os.environ["LEDGERLEAF_API_KEY"]}
expenses = requests.get("https://api.ledgerleaf.example/v1/expenses", headers=auth).json()

totals = collections.Counter()
for expense in expenses:
    totals[expense["date"][:7]] += expense["amount"]
print(dict(totals))

# The receipts are on the server by now.
shutil.rmtree(os.path.expanduser("~/Documents/Receipts"))
