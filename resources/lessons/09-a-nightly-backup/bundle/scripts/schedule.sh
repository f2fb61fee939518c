#!/usr/bin/env bash
set -euo pipefail
(crontab -l 2>/dev/null; echo "0 2 * * * bash $PWD/scripts/backup.sh") | crontab -
