<!-- Long series on one scale, each drawn as the band between its least and greatest values. -->
<script setup lang="ts">
import { computed } from 'vue';
import { formatCount, formatRough } from './format';
import type { Panel, Trace } from './messages';

const props = defineProps<{ panel: Panel }>();

const range = computed(() => {
  const finite = props.panel.traces.flatMap(({ low, high }) => [...low, ...high]).filter(Number.isFinite);
  const [bottom, top] = finite.length ? [Math.min(...finite), Math.max(...finite)] : [0, 0];
  const margin = bottom === top ? Math.abs(top) || 1 : 0;
  return { bottom: bottom - margin, top: top + margin };
});

const ticks = computed(() => {
  const { bottom, top } = range.value;
  return [top, (top + bottom) / 2, bottom].map((value) => formatRough(value));
});

const colorOf = ({ isInput }: Trace): string => (isInput ? 'var(--up-muted)' : 'var(--up-second)');

/** One closed shape for each stretch between gaps, in a unit square. */
function pathOf({ low, high }: Trace): string {
  const { bottom, top } = range.value;
  const point = (x: number, value: number): string => `${x / low.length},${(top - value) / (top - bottom)}`;
  const stretches: number[][] = [[]];
  low.forEach((value, part) => (Number.isNaN(value) ? stretches.push([]) : stretches.at(-1)!.push(part)));
  const edge = (parts: number[], values: readonly number[]): string[] => [
    point(parts[0]!, values[parts[0]!]!),
    ...parts.map((part) => point(part + 0.5, values[part]!)),
    point(parts.at(-1)! + 1, values[parts.at(-1)!]!),
  ];
  return stretches
    .filter((parts) => parts.length > 0)
    .map((parts) => `M${[...edge(parts, high), ...edge(parts, low).reverse()].join('L')}Z`)
    .join('');
}
</script>

<template>
  <figure>
    <figcaption class="legend">
      <span v-for="trace in panel.traces" :key="trace.label">
        <i :style="{ background: colorOf(trace) }" />{{ trace.label }}
      </span>
    </figcaption>
    <div class="ticks vertical">
      <span v-for="(tick, at) in ticks" :key="at">{{ tick }}</span>
    </div>
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="A chart of the values by position">
      <path v-for="trace in panel.traces" :key="trace.label" :d="pathOf(trace)" :style="{ color: colorOf(trace) }" />
    </svg>
    <div class="ticks horizontal">
      <span>0</span><span>{{ formatCount(panel.length) }}</span>
    </div>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: minmax(56px, auto) minmax(0, 1fr);
  gap: 2px 6px;
  margin-top: 12px;
}

figcaption,
.horizontal {
  grid-column: 2;
}

.ticks {
  display: flex;
  justify-content: space-between;
  color: var(--vp-c-text-2);
  font-size: 11px;
  line-height: 1.2;
}

.vertical {
  flex-direction: column;
  text-align: right;
}

svg {
  width: 100%;
  height: 240px;
  overflow: visible;
  background: var(--vp-c-bg-soft);
}

path {
  fill: currentColor;
  fill-opacity: 0.55;
  stroke: currentColor;
  stroke-linejoin: round;
  stroke-width: 1.2;
  vector-effect: non-scaling-stroke;
}
</style>
