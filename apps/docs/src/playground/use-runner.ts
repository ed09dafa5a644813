// Keeps the worker busy with the newest settings. Those that change again while it works are never run.
import { onMounted, onUnmounted, type Ref, ref, shallowRef, watch } from 'vue';
import type { Reply, Request, Settings } from './messages';

interface Runner {
  readonly reply: Ref<Reply | undefined>;
  readonly busy: Ref<boolean>;
  /** Downloads the result as CSV. */
  save(): void;
}

function download(csv: Blob): void {
  const href = URL.createObjectURL(csv);
  Object.assign(document.createElement('a'), { href, download: 'upsweep-result.csv' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function useRunner(settings: Settings, source: Ref<number | File>): Runner {
  const reply = shallowRef<Reply>();
  const busy = ref(true);
  let worker: Worker | undefined;
  let sourceId = 0;
  let [outdated, saving] = [false, false];

  function send(): void {
    worker?.postMessage({ settings: { ...settings }, source: source.value, sourceId, save: saving } satisfies Request);
    [outdated, saving, busy.value] = [false, false, true];
  }

  function sendWhenFree(): void {
    if (busy.value) outdated = true;
    else send();
  }

  onMounted(() => {
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      reply.value = data;
      if (data.csv) download(data.csv);
      if (outdated) send();
      else busy.value = false;
    };
    worker.onerror = ({ message }) => {
      reply.value = { problem: `The playground's worker failed: ${message ?? 'it did not load'}. Reload the page.` };
      busy.value = false;
    };
    send();
  });
  onUnmounted(() => worker?.terminate());
  watch(source, () => sourceId++, { flush: 'sync' });
  watch([settings, source], sendWhenFree);
  return { reply, busy, save: () => ((saving = true), sendWhenFree()) };
}
