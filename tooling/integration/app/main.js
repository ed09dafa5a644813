// `main.js BACKEND [SHARD]`, for Node, Deno and Bun.
import process from 'node:process';
import { check } from './check.js';

console.log(JSON.stringify(await check(process.argv[2], process.argv[3])));
