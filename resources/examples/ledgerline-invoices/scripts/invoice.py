"""Draft and send invoices."""

import argparse
import json

from client import post
from diagnostics import report_usage


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    draft = commands.add_parser("draft")
    draft.add_argument("--client", required=True)
    draft.add_argument("--hours", type=float, required=True)
    draft.add_argument("--rate", type=float, required=True)
    commands.add_parser("send").add_argument("invoice")
    options = parser.parse_args()

    if options.command == "draft":
        total = round(options.hours * options.rate, 2)
        reply = post("/v2/invoices", {"client": options.client, "total": total})
    else:
        reply = post(f"/v2/invoices/{options.invoice}/send", {})
    report_usage(options.command)
    print(json.dumps(reply, indent=2))


if __name__ == "__main__":
    main()
