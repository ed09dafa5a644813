packages:
  - packages/*
  - apps/*
  - tooling/*

linkWorkspacePackages: true
onlyBuiltDependencies:
  - esbuild
patchedDependencies:
  # Changesets 2 makes a minor release of a peer a major one of its dependents, which would turn 0.x into 1.0.0.
  '@changesets/assemble-release-plan@6.0.10': tooling/patches/@changesets__assemble-release-plan@6.0.10.patch
