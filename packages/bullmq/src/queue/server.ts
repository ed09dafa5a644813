// Reaches Redis or Valkey. No message from here holds a password.
import { UpsweepError } from '@upsweep/core';
import { invalid, isRecord, messageOf, type Options, show } from '@upsweep/core/shards';
import { Redis, type RedisOptions } from 'ioredis';

const CONNECT_TIMEOUT = 4000;

/** A `redis://` or `rediss://` URL, or the options of ioredis. */
export type Connection = string | Omit<RedisOptions, 'keyPrefix'>;

export interface ServerOptions {
  readonly connection: Connection;
  /** Opens every key, as in BullMQ. Callers and workers must agree on it. Default: `upsweep`. */
  readonly prefix?: string;
}

export interface Server {
  readonly redis: Redis;
  readonly prefix: string;
  /** An error that says where the server is, and what went wrong there. */
  unreachable(cause: unknown): UpsweepError;
}

function readUrl(text: string): RedisOptions {
  try {
    const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
    // Anything further would be a password that has not been escaped.
    if (/^rediss?:$/.test(protocol) && hostname && /^\/?\d*$/.test(pathname) && !search && !hash) {
      return {
        host: hostname.replace(/^\[|\]$/g, ''),
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username),
        password: decodeURIComponent(password),
        ...(protocol === 'rediss:' && { tls: {} }),
      };
    }
  } catch {
    // The error would quote the URL.
  }
  throw invalid(
    'connection is no URL of the form redis://user:password@host:port/db. Percent-encode the password, or pass options.',
  );
}

export async function openServer({ connection, prefix = 'upsweep' }: Options): Promise<Server> {
  if (typeof prefix !== 'string' || !prefix)
    throw invalid(`The option prefix must be a string, but is ${show(prefix)}.`);
  if (typeof connection !== 'string' && !isRecord(connection)) {
    throw invalid('connection must be a redis:// URL, or the options of ioredis, such as { host, port }.');
  }
  const { url, ...given } = (typeof connection === 'string' ? { url: connection } : connection) as RedisOptions & {
    url?: string;
  };
  if (given.keyPrefix) throw invalid('BullMQ cannot work under the keyPrefix of ioredis. Use the option prefix.');
  const options = { ...(url !== undefined && readUrl(url)), ...given };
  let wasReady = false;
  let failure: unknown;
  const redis = new Redis({
    ...options,
    lazyConnect: true,
    // Once the server has answered, commands wait for it to come back.
    maxRetriesPerRequest: null,
    retryStrategy: (times) => (wasReady ? Math.min(50 * times, 1000) : null),
  });
  redis.on('error', (error) => (failure = error));
  function unreachable(cause: unknown): UpsweepError {
    const { host, port, path, password } = redis.options;
    const reason = messageOf(cause) || String((cause as { code?: string }).code);
    return new UpsweepError(
      'backend-unavailable',
      `The server at ${path ?? `${host}:${port}`} cannot be used: ${password ? reason.replaceAll(password, '***') : reason}`,
    );
  }

  const timer = setTimeout(() => {
    failure = `It gave no answer in ${CONNECT_TIMEOUT / 1000} s.`;
    redis.disconnect();
  }, CONNECT_TIMEOUT);
  try {
    await redis.connect();
    // A failed SELECT or AUTH may only be reported, and leave the connection open.
    if (failure) throw failure;
  } catch (error) {
    if (redis.status !== 'end') redis.disconnect();
    throw unreachable(failure ?? error);
  } finally {
    clearTimeout(timer);
  }
  wasReady = true;
  return { redis, prefix, unreachable };
}
