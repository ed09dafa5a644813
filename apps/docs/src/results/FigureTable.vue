<!-- A table of measured figures. With a label, it starts folded. -->
<script setup lang="ts">
import type { ShownTable } from './runs';

defineProps<{ table: ShownTable; label?: string | undefined }>();

const toneOf = (text: string): string =>
  /\b(missed|failed)\b/.test(text) ? 'bad' : /\bmet\b/.test(text) ? 'good' : '';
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
          <td v-for="(cell, at) in row" :key="at" :class="{ figure: table.numeric[at] }">
            <div v-for="text in cell.split('\n')" :key="text" :class="toneOf(text)">{{ text }}</div>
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
  padding: 2px 6px;
  font-size: 12.5px;
  line-height: 1.4;
  font-variant-numeric: tabular-nums;
}

div.figures td:first-child,
.figures td.figure {
  white-space: nowrap;
}

.figures .figure {
  text-align: right;
}
</style>
