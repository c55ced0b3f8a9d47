name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          version=$(node -p "require('./package.json').version")
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "::error::package.json says $version."; exit 1; }
      - run: npm run package -- --strict

      # What users download is what is tried, so each archive is unpacked first.
      - name: Accept the archive and the AppImage
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb bubblewrap fuse3 libgtk-3-0t64 libnss3 libasound2t64 libgbm1
          tar -xzf release/Tiller-*.tar.gz -C "$RUNNER_TEMP"
          node scripts/accept-packaged.mjs "$RUNNER_TEMP"/Tiller-*/start-tiller
          image=$(echo release/Tiller-*.AppImage)
          "$image" --appimage-extract AppRun
          cmp squashfs-root/AppRun scripts/package/launchers/start-tiller.sh
          node scripts/accept-packaged.mjs "$image"
      - name: Accept the zip and the single exe
        if: runner.os == 'Windows'
        run: |
          7z x release/Tiller-*.zip -o"$RUNNER_TEMP/unpacked"
          node scripts/accept-packaged.mjs "$RUNNER_TEMP/unpacked/Tiller.exe"
          node scripts/accept-packaged.mjs release/Tiller-*.exe
      - name: Accept the app
        if: runner.os == 'macOS'
        run: |
          ditto -x -k release/Tiller-*.zip "$RUNNER_TEMP"
          codesign --verify --deep --strict "$RUNNER_TEMP/Tiller.app"
          node scripts/accept-packaged.mjs "$RUNNER_TEMP/Tiller.app"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          # The npm tarball is the same everywhere, so only Linux's is kept.
          path: |
            release/Tiller-*.tar.gz
            release/Tiller-*.AppImage
            release/Tiller-*.zip
            release/Tiller-*.exe
            ${{ runner.os == 'Linux' && 'release/*.tgz' || '' }}
          if-no-files-found: error
          compression-level: 0

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
