packages:
  - apps/*
  - packages/*

catalog:
  zod: ^4.6.7
  execa: ^10.2.1

onlyBuiltDependencies:
  - node

# These ship prebuilt binaries, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - "@parcel/watcher"
  - better-sqlite3
  - electron-winstaller
  - esbuild
  - node-llama-cpp
  - protobufjs
  - tree-sitter-bash
  - tree-sitter-pwsh

# Hundreds of megabytes each. Vulkan drives the same cards.
ignoredOptionalDependencies:
  - "@node-llama-cpp/*-cuda*"

# A wrapper script around node would swallow signals and add NODE_PATH to every command.
preferSymlinkedExecutables: true
