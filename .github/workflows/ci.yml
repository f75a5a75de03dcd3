name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # .ci/run installs Debian 12 packages with apt-get, as root.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to the runner's user, and git refuses another's repository.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
