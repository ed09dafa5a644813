// The contexts that the cases of one run share, so that each kernel is compiled once.
import type { Backend, BackendPlugin } from '@upsweep/core/backend';
import { createContext } from './support/api';
import { hashText } from './support/random';
import { type Case, type Contexts, Trial } from './support/trial';

type AnyBackend = Backend<unknown, boolean>;

/** The backend with little room and no way to run on host arrays. It is borrowed, so closing it does nothing. */
function cramp(backend: AnyBackend): AnyBackend {
  return {
    device: backend.device,
    limits: { ...backend.limits, maxViewBytes: 32_768, hostChunkBytes: 8192 },
    supports: (extension, plan) => !!backend.supports?.(extension, plan),
    alloc: (bytes, zeroed) => backend.alloc(bytes, zeroed),
    free: (buffer) => backend.free(buffer),
    write: (buffer, byteOffset, data) => backend.write(buffer, byteOffset, data),
    read: (buffer, byteOffset, into) => backend.read(buffer, byteOffset, into),
    prepare: (plan, reusable) => backend.prepare(plan, reusable),
    sync: () => backend.sync(),
    close: () => undefined,
  };
}

/** The same backend with every extension switched off, so that core lowers all that it can. */
export function withoutExtensions(plugin: BackendPlugin): BackendPlugin {
  return {
    name: plugin.name,
    open: async () => Object.defineProperty(await plugin.open(), 'supports', { value: () => false }),
  };
}

async function openContexts(plugin: BackendPlugin): Promise<Contexts> {
  const { name } = plugin;
  let backend: AnyBackend;
  const ctx = await createContext({ backend: { name, open: async () => (backend = await plugin.open()) } });
  const cramped = await createContext({ backend: { name, open: async () => cramp(backend) } });
  return { plugin, ctx, cramped };
}

export class Harness {
  private contexts: Promise<Contexts> | undefined;

  constructor(private readonly plugin: BackendPlugin) {}

  open(): Promise<Contexts> {
    return (this.contexts ??= openContexts(this.plugin));
  }

  /** A case that loses the device fails alone: the next one opens the backend anew. */
  async run(testCase: Case): Promise<void> {
    const contexts = await this.open();
    const settle = async (): Promise<void> => {
      await contexts.cramped.sync();
      await contexts.ctx.sync();
    };
    try {
      await testCase.run(new Trial(contexts, hashText(testCase.name)));
      await settle();
    } catch (error) {
      await settle().catch(() => this.close().catch(() => undefined));
      throw error;
    }
  }

  async close(): Promise<void> {
    const contexts = await this.contexts?.catch(() => undefined);
    this.contexts = undefined;
    await contexts?.cramped.dispose();
    await contexts?.ctx.dispose();
  }
}
