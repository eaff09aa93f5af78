#!/usr/bin/env node
// The `sixwatch` bin. This folder runs before anything is installed, on Node as old as 14.18, so it has no
// dependencies. It is CommonJS, which starts sooner.
const { launchCli } = require('./launch.js');

launchCli(process.argv.slice(2));
