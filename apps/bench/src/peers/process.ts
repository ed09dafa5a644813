// A peer in a process of its own, where it can crash or hang without harm to the run.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const PATIENCE_MS = 60_000;

export class PeerProcess {
  /** Whether it has ended, or was stopped. */
  gone = false;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;
  /** Settles once all that it wrote has been read. */
  private readonly closed: Promise<unknown>;
  private complaint = '';

  constructor([command, ...args]: readonly string[], folder: string) {
    this.child = spawn(command!, args, { cwd: folder });
    this.closed = new Promise((resolve) => this.child.on('close', resolve));
    this.child.on('error', (error) => (this.complaint = error.message));
    // A broken pipe shows as the end of the output.
    this.child.stdin.on('error', () => undefined);
    this.child.stderr.on('data', (text: Buffer) => (this.complaint = `${this.complaint}${text}`.slice(-300)));
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /** Sends a message, if there is one, and gives the next line of JSON. Libraries print other lines as they please. */
  async ask<Answer>(message?: object): Promise<Answer> {
    if (message) this.child.stdin.write(`${JSON.stringify(message)}\n`);
    const timer = setTimeout(() => {
      this.complaint = `no answer in ${PATIENCE_MS / 1000} s`;
      this.stop();
    }, PATIENCE_MS);
    try {
      for (let line = await this.lines.next(); !line.done; line = await this.lines.next()) {
        if (/^\{("|\}$)/.test(line.value)) return JSON.parse(line.value) as Answer;
      }
      await this.closed;
      this.gone = true;
      throw new Error(`Its process ended: ${this.complaint.trim() || 'it gave no reason'}`);
    } finally {
      clearTimeout(timer);
    }
  }

  stop(): void {
    this.gone = true;
    this.child.kill('SIGKILL');
  }
}
