name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # .ci/run installs Debian's Chromium, which Ubuntu does not have.
    container:
      image: node:20-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # In a container the checkout belongs to another user, and git would refuse it.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run

  # The job above has the oldest Node and npm that Kibitz supports. New releases of npm change what
  # an install may do, so the release's dry run, which installs as users do, also gets the newest.
  newest-npm:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: node:lts-bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - run: apt-get update -qq && apt-get install -qq --no-install-recommends chromium-headless-shell
      - run: npm install --global npm@latest
      - run: npm run release
