// Does one job on one file, and prints by how many megabytes the process's peak rose, its preparation included.
import { readFileSync } from 'node:fs';
import { JOBS } from './scaling-jobs.ts';

const [job, path] = process.argv.slice(2);
const before = process.memoryUsage.rss();
await JOBS[job](readFileSync(path))();
console.log((process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20);
