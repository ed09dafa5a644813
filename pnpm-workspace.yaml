packages:
  - packages/*
  - apps/*
  - tooling/*

linkWorkspacePackages: true
onlyBuiltDependencies:
  - esbuild
