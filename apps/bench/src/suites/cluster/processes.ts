// A Valkey server of the suite's own, on a free loopback port, and its workers.
import { type ChildProcess, fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { Skip } from '../../base/errors';

export class Processes {
  readonly #children: ChildProcess[] = [];
  #connection: Promise<string> | undefined;

  /** Gives the server's URL, once it has at least `count` workers. */
  async withWorkers(count: number): Promise<string> {
    const connection = await (this.#connection ??= this.#startServer());
    const missing = Math.max(count + 1 - this.#children.length, 0);
    const script = new URL('./cluster-worker.js', import.meta.url);
    await Promise.all(
      Array.from({ length: missing }, () =>
        this.#ready(fork(script, [connection]), (child, done) => child.once('message', done)),
      ),
    );
    return connection;
  }

  stop(): void {
    for (const child of this.#children.reverse()) child.kill('SIGKILL');
  }

  async #startServer(): Promise<string> {
    const probe = createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const [{ port }, password] = [probe.address() as AddressInfo, randomUUID()];
    await once(probe.close(), 'close');
    const server = spawn('valkey-server', [
      '--port',
      `${port}`,
      '--bind',
      '127.0.0.1',
      '--save',
      '',
      '--requirepass',
      password,
    ]);
    await this.#ready(server, ({ stdout }, done) =>
      stdout!.on('data', (text) => `${text}`.includes('Ready to accept') && done()),
    );
    return `redis://:${password}@127.0.0.1:${port}`;
  }

  #ready(child: ChildProcess, listen: (child: ChildProcess, done: () => void) => unknown): Promise<void> {
    this.#children.push(child);
    return new Promise((resolve, reject) => {
      listen(child, resolve);
      child.on('error', () => reject(new Skip(`It needs ${child.spawnfile} on the PATH.`)));
      child.on('exit', (code) => reject(new Error(`${child.spawnfile} ended with the code ${code}.`)));
    });
  }
}
