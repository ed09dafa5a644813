// Runs a command with the emulator in place of the card: node tooling/cuda-emulator/run.mjs COMMAND [ARGUMENT]...
import { spawn } from 'node:child_process';
import { emulatorEnv } from './index.mjs';

const [command, ...args] = process.argv.slice(2);
if (!command) {
  console.error('Usage: node tooling/cuda-emulator/run.mjs COMMAND [ARGUMENT]...');
  process.exit(2);
}
const child = spawn(command, args, { stdio: 'inherit', env: { ...process.env, ...emulatorEnv() } });
process.on('SIGTERM', () => child.kill());
child.on('exit', (code) => (process.exitCode = code ?? 1));
