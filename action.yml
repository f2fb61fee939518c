name: Assayer
description: Fail a build on a new serious finding in an agent skill, or on a breach of policy.

inputs:
  path:
    description: The folder to search for skills, plugins and agent configuration.
    default: .
  accepted:
    description: The file of accepted findings. Without it, none is accepted.
    default: ""
  policy:
    description: The policy file.
    default: ""
  upload:
    description: 'Whether to send the findings to code scanning, which needs "security-events: write".'
    default: "false"

outputs:
  sarif:
    description: The path of the SARIF file. Empty after an error.
    value: ${{ steps.check.outputs.sarif }}

runs:
  using: composite
  steps:
    - id: find
      name: Look for Assayer
      shell: bash
      run: |
        if ! command -v assayer-cli >/dev/null; then
          cd "$GITHUB_ACTION_PATH"
          sources=$(find . -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
          echo "build=${sources%% *}" >>"$GITHUB_OUTPUT"
        fi

    - id: cache
      if: steps.find.outputs.build != ''
      uses: actions/cache/restore@v4
      with:
        path: ~/.cache/assayer-package
        key: assayer-${{ runner.arch }}-${{ steps.find.outputs.build }}

    - name: Build and install Assayer
      if: steps.find.outputs.build != ''
      shell: bash
      run: |
        if ! grep -qx VERSION_CODENAME=bookworm /etc/os-release || ((EUID != 0)); then
          echo "::error::Run this job with 'container: debian:12', or put assayer-cli on the PATH first."
          exit 2
        fi
        kept=~/.cache/assayer-package
        if [[ ! -d $kept ]]; then
          "$GITHUB_ACTION_PATH/dev" package
          install -D -t "$kept" "$GITHUB_ACTION_PATH"/build/packages/*.deb
        fi
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$kept"/*.deb

    # Saved here, since a job that fails saves nothing at its end.
    - if: steps.find.outputs.build != '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ~/.cache/assayer-package
        key: ${{ steps.cache.outputs.cache-primary-key }}

    - id: check
      name: Check
      shell: bash
      env:
        ROOT: ${{ inputs.path }}
        ACCEPTED: ${{ inputs.accepted }}
        POLICY: ${{ inputs.policy }}
      run: |
        sarif=$(mktemp -p "$RUNNER_TEMP" assayer-XXXXXX.sarif)
        # The report quotes the skills, whose text must not pass for a workflow command.
        token=$(cat /proc/sys/kernel/random/uuid)
        echo "::stop-commands::$token"
        status=0
        assayer-cli check "$ROOT" ${ACCEPTED:+--accepted "$ACCEPTED"} ${POLICY:+--policy "$POLICY"} \
          --repository-root "$GITHUB_WORKSPACE" --format sarif -o "$sarif" 2>&1 || status=$?
        echo "::$token::"
        # Uploading the results of an incomplete check would close alerts that still stand.
        if ((status <= 1)); then
          echo "sarif=$sarif" >>"$GITHUB_OUTPUT"
        fi
        exit "$status"

    - name: Upload to code scanning
      if: ${{ !cancelled() && inputs.upload == 'true' && steps.check.outputs.sarif != '' }}
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.check.outputs.sarif }}
