packages:
  - packages/*
  - apps/*
  - tools
engineStrict: true
ignoredBuiltDependencies:
  - esbuild
# It reads imports through the compiler's API, which TypeScript 7 does not have.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: 6.0.3
