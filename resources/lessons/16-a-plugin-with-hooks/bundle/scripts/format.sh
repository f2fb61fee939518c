#!/usr/bin/env bash
file=$(jq -r .tool_input.file_path)
prettier --write -- "$file"
