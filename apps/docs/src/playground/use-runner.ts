// Keeps the worker busy with the newest settings. Those that change again while it works are never run.
import { onMounted, onUnmounted, type Ref, ref, shallowRef, watch } from 'vue';
import type { Reply, Request, Settings } from './messages';

export function useRunner(
  settings: Settings,
  source: Ref<number | File>,
): { reply: Ref<Reply | undefined>; busy: Ref<boolean> } {
  const reply = shallowRef<Reply>();
  const busy = ref(true);
  let worker: Worker | undefined;
  let sent: Request['source'];
  let outdated = false;

  function send(): void {
    const request: Request = { ...settings, source: source.value === sent ? undefined : source.value };
    worker?.postMessage(request);
    [sent, outdated, busy.value] = [source.value, false, true];
  }

  onMounted(() => {
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      reply.value = data;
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
  watch([settings, source], () => (busy.value ? (outdated = true) : send()));
  return { reply, busy };
}
