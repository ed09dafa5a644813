// Which backends there are, and which of them a new context gets.
import type { Backend, BackendPlugin } from '../contract/backend';
import { invalid, messageOf, show, UpsweepError } from '../base/errors';

/** A backend that was tried and not taken. */
export interface SkippedBackend {
  readonly name: string;
  /** Why, and what would mend it. */
  readonly reason: string;
}

export interface OpenedBackend {
  readonly name: string;
  readonly backend: Backend<unknown, boolean>;
  readonly skipped: SkippedBackend[];
}

const registered = new Map<string, BackendPlugin>();

function checkPlugin(value: unknown): BackendPlugin {
  const plugin = value as Partial<BackendPlugin> | null | undefined;
  if (typeof plugin?.name === 'string' && typeof plugin.open === 'function') return plugin as BackendPlugin;
  const hint = typeof value === 'function' ? 'Call it, as in cpu()' : 'Use cpu(), webgpu() or cuda()';
  throw invalid(`A backend must be a plugin, but this is ${show(value)}. ${hint}.`);
}

/**
 * Makes backends known by name. `createContext()` tries them in this order. Registering a name again replaces its
 * plugin and keeps its place.
 * @example
 * registerBackend(cuda(), webgpu(), cpu());
 */
export function registerBackend(...plugins: readonly BackendPlugin[]): void {
  for (const plugin of plugins.map(checkPlugin)) registered.set(plugin.name, plugin);
}

function toPlugin(choice: unknown): BackendPlugin {
  if (typeof choice !== 'string') return checkPlugin(choice);
  const plugin = registered.get(choice);
  if (plugin) return plugin;
  const known = [...registered.keys()].join(', ') || 'none';
  throw invalid(`No backend is registered as ${show(choice)} (registered: ${known}). Call registerBackend() first.`);
}

/** Opens the first of `choice` that will. Left to choose, it prefers any later backend to an emulated GPU. */
export async function openBackend(choice: unknown): Promise<OpenedBackend> {
  const plugins = choice === undefined ? [...registered.values()] : Array.from([choice].flat(), toPlugin);
  if (!plugins.length && choice !== undefined) throw invalid('The option backend is an empty list. Name at least one.');
  const skipped: SkippedBackend[] = [];
  let emulated: Omit<OpenedBackend, 'skipped'> | undefined;

  for (const plugin of plugins) {
    const { name } = plugin;
    let backend: OpenedBackend['backend'];
    try {
      backend = await plugin.open();
    } catch (error) {
      // A mistake in a plugin's options is not to be papered over by another backend.
      if (error instanceof UpsweepError && error.code === 'invalid-argument') {
        await emulated?.backend.close();
        throw error;
      }
      skipped.push({ name, reason: messageOf(error) });
      continue;
    }
    if (choice !== undefined || !backend.software) {
      await emulated?.backend.close();
      return { name, backend, skipped };
    }
    skipped.push({
      name,
      reason: `${backend.device} is a GPU emulated in software. Name the backend to use it anyway.`,
    });
    if (emulated) await backend.close();
    emulated ??= { name, backend };
  }
  if (emulated) return { ...emulated, skipped: skipped.filter(({ name }) => name !== emulated.name) };
  const reasons = skipped.map(({ name, reason }) => `\n- ${name}: ${reason}`).join('');
  const message = reasons
    ? `No backend opened.${reasons}`
    : 'No backend is registered. Call registerBackend(cpu()) first.';
  throw new UpsweepError('backend-unavailable', message);
}
