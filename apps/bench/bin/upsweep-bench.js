#!/usr/bin/env node
// A package manager links this before the first build, when dist/ is not there yet.
import '../dist/cli.js';
