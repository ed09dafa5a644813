<!-- A table of measured figures. With a label, it starts folded. -->
<script setup lang="ts">
import type { ShownTable } from './runs';

defineProps<{ table: ShownTable; label?: string | undefined }>();

const TONES = new Map([
  ['met', 'good'],
  ['missed', 'bad'],
  ['failed', 'bad'],
]);
</script>

<template>
  <component :is="label ? 'details' : 'div'" class="figures">
    <summary v-if="label">{{ label }}</summary>
    <table tabindex="0">
      <thead>
        <tr>
          <th v-for="(heading, at) in table.columns" :key="at" :class="{ figure: table.numeric[at] }">{{ heading }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, line) in table.rows" :key="line">
          <td v-for="(cell, at) in row" :key="at" :class="[TONES.get(cell), { figure: table.numeric[at] }]">
            {{ cell }}
          </td>
        </tr>
      </tbody>
    </table>
  </component>
</template>

<style scoped>
.figures summary {
  margin: 6px 0;
  color: var(--vp-c-brand-1);
  font-size: 14px;
  cursor: pointer;
}

.figures table {
  margin: 8px 0;
}

.figures :is(th, td) {
  padding: 2px 8px;
  font-size: 13px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

div.figures :is(th, td):last-child {
  white-space: normal;
}

.figures .figure {
  text-align: right;
}
</style>
