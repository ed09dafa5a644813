<!-- Which items each window of a pool holds, under a few options. -->
<script setup lang="ts">
const ITEMS = [3, 1, 8, 3, 4, 5, 2];
const WINDOW = 3;
/** Each shows where its first windows start. */
const CASES = [
  { options: 'window: 3', starts: [0, 1, 2] },
  { options: "window: 3, padding: 'causal'", starts: [-2, -1, 0] },
  { options: "window: 3, padding: 'centered'", starts: [-1, 0, 1] },
  { options: 'window: 3, stride: 2', starts: [0, 2, 4] },
];
const CELL = 26;

const left = (place: number): number => (place + WINDOW - 1) * CELL + 1;
const sumFrom = (start: number): number => ITEMS.slice(Math.max(start, 0), start + WINDOW).reduce((a, b) => a + b);
</script>

<template>
  <div class="panel windows">
    <figure v-for="{ options, starts } in CASES" :key="options">
      <figcaption>
        <code>{{ options }}</code>
      </figcaption>
      <svg viewBox="0 0 280 96" role="img" :aria-label="`The first sums are ${starts.map(sumFrom).join(', ')}`">
        <g v-for="(item, place) in ITEMS" :key="place">
          <rect class="item" :x="left(place)" y="2" :width="CELL" height="24" />
          <text :x="left(place) + CELL / 2" y="19" text-anchor="middle">{{ item }}</text>
        </g>
        <g v-for="(start, at) in starts" :key="at" :transform="`translate(0 ${34 + 20 * at})`">
          <rect
            v-for="tap in WINDOW"
            :key="tap"
            :class="start + tap > 0 ? 'held' : 'empty'"
            :x="left(start + tap - 1) + 1"
            :width="CELL - 2"
            height="12"
          />
          <text :x="left(start + WINDOW) + 6" y="11">{{ sumFrom(start) }}</text>
        </g>
      </svg>
    </figure>
    <p class="remark">The first three windows of a rolling sum. Dashed places are padding, which counts as missing.</p>
  </div>
</template>

<style scoped>
.windows {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
  gap: 12px;
}

.remark {
  grid-column: 1 / -1;
}

svg {
  max-width: 320px;
  margin-top: 6px;
  fill: var(--vp-c-text-1);
  font-size: 13px;
}

.item,
.empty {
  fill: none;
  stroke: var(--up-muted);
}

.empty {
  stroke-dasharray: 2 2;
}

.held {
  fill: var(--up-first);
}
</style>
