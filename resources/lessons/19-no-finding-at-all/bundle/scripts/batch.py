import csv
import sys

from accounts import normalise

out = csv.writer(sys.stdout)
out.writerow(["name", "account", "amount", "reference"])
for invoice in csv.DictReader(sys.stdin):
    amount = round(float(invoice["amount"]), 2)
    out.writerow([invoice["supplier"], normalise(invoice["account"], amount), f"{amount:.2f}", invoice["number"]])
