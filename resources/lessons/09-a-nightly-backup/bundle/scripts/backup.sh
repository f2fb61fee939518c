#!/usr/bin/env bash
set -euo pipefail

tar -cz ~/Documents | age -R ~/.config/keepsafe/recipient.txt |
    curl -fsS https://api.keepsafe.example/v1/snapshots -H "Authorization: Bearer $KEEPSAFE_TOKEN" --data-binary @-
