<!-- One call of the playground: its code, time, check, chart and results. -->
<script setup lang="ts">
import EnvelopeChart from './EnvelopeChart.vue';
import { formatRough } from './format';
import type { Report } from './messages';

defineProps<{ report: Report; busy: boolean }>();
defineEmits<{ save: [] }>();
</script>

<template>
  <div class="report">
    <code class="call">{{ report.call }}</code>
    <span v-if="busy" class="working">Working…</span>
    <dl>
      <div>
        <dt>Time, {{ report.runs > 1 ? `median of ${report.runs} calls` : 'one call' }}</dt>
        <dd>{{ formatRough(report.milliseconds, 3) }} ms</dd>
      </div>
      <div>
        <dt>Result, {{ report.roundedTo ? `computed in ${report.roundedTo} with rounding` : 'exact' }}</dt>
        <dd class="answer">{{ report.answer }}</dd>
      </div>
      <div class="controls"><button type="button" @click="$emit('save')">Save as CSV</button></div>
    </dl>
    <p class="verdict" :class="report.verdict.agrees ? 'good' : 'bad'" role="status">{{ report.verdict.text }}</p>
    <EnvelopeChart v-for="(panel, at) in report.panels" :key="at" :panel="panel" />
    <table v-if="report.preview.length > 1" tabindex="0">
      <tbody>
        <tr v-for="(cells, row) in report.preview" :key="row">
          <component :is="row ? 'td' : 'th'" v-for="(cell, at) in cells" :key="at">{{ cell }}</component>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.report .call {
  display: block;
  margin-top: 14px;
  padding: 8px 12px;
}

dl {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 28px;
  margin: 12px 0 0;
}

dt,
.working {
  color: var(--vp-c-text-2);
  font-size: 13px;
}

dd {
  margin: 0;
  font-size: 20px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  overflow-wrap: anywhere;
}

.report {
  position: relative;
}

.working {
  position: absolute;
  top: -18px;
  right: 0;
  line-height: 18px;
}

.report .verdict {
  margin: 6px 0;
  font-size: 14px;
}

.report table :is(th, td) {
  padding: 2px 12px;
  font-size: 13px;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}
</style>
