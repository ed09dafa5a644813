<!-- The playground's controls, and the report of the last call. -->
<script setup lang="ts">
import { computed, onMounted, reactive, ref, shallowRef } from 'vue';
import EnvelopeChart from './EnvelopeChart.vue';
import { formatCount, formatValue } from './format';
import { BACKENDS, OPERATORS, PRIMITIVES, type Settings, takesTest } from './messages';
import { useRunner } from './use-runner';

const LENGTHS = [100_000, 1_000_000, 4_000_000, 16_000_000];

const settings = reactive<{ -readonly [Name in keyof Settings]: Settings[Name] }>({
  backend: 'cpu',
  primitive: 'pool',
  operator: 'max',
  window: 2 ** 15,
  level: 0.6,
});
const source = shallowRef<number | File>(4_000_000);
const file = shallowRef<File>();
const dragging = ref(false);
const isolated = ref(true);
const { reply, busy } = useRunner(settings, source);

const report = computed(() => (reply.value && 'report' in reply.value ? reply.value.report : undefined));
const windowPower = computed({
  get: () => Math.log2(settings.window),
  set: (power) => (settings.window = Math.round(2 ** power)),
});

function take(files: FileList | null | undefined): void {
  dragging.value = false;
  if (files?.[0]) source.value = file.value = files[0];
}

onMounted(() => (isolated.value = crossOriginIsolated));
</script>

<template>
  <section
    class="panel playground"
    :class="{ dragging }"
    :aria-busy="busy"
    @dragover.prevent="dragging = true"
    @dragleave="dragging = false"
    @drop.prevent="take($event.dataTransfer?.files)"
  >
    <div class="controls">
      <label>
        Primitive
        <select v-model="settings.primitive" name="primitive">
          <option v-for="name in PRIMITIVES" :key="name">{{ name }}</option>
        </select>
      </label>
      <label v-if="!takesTest(settings)">
        Operator
        <select v-model="settings.operator" name="operator">
          <option v-for="name in OPERATORS" :key="name">{{ name }}</option>
        </select>
      </label>
      <label>
        Backend
        <select v-model="settings.backend" name="backend">
          <option v-for="name in BACKENDS" :key="name">{{ name }}</option>
        </select>
      </label>
      <label>
        Data
        <select v-model="source" name="data">
          <option v-for="length in LENGTHS" :key="length" :value="length">{{ formatCount(length) }} points</option>
          <option v-if="file" :value="file">your file</option>
        </select>
      </label>
      <label>
        Or choose a .npy file, or drop one here
        <input type="file" accept=".npy" @change="take(($event.target as HTMLInputElement).files)" />
      </label>
      <label v-if="settings.primitive === 'pool'" class="slider">
        Window: {{ formatCount(settings.window) }}
        <input v-model.number="windowPower" name="window" type="range" min="0" max="19" step="0.125" />
      </label>
      <label v-if="takesTest(settings)" class="slider">
        Limit: {{ Math.round(100 * settings.level) }}% of the data's range
        <input v-model.number="settings.level" name="limit" type="range" min="0" max="1" step="0.01" />
      </label>
    </div>

    <p v-if="!reply" class="waiting">Starting the backend…</p>
    <p v-else-if="'problem' in reply" class="bad problem" role="alert">{{ reply.problem }}</p>
    <div v-if="report" class="report">
      <code class="call">{{ report.call }}</code>
      <dl>
        <div>
          <dt>Time, {{ report.runs > 1 ? `median of ${report.runs} calls` : 'one call' }}</dt>
          <dd>{{ formatValue(report.milliseconds, 3) }} ms</dd>
        </div>
        <div>
          <dt>Result</dt>
          <dd class="answer">{{ report.answer }}</dd>
        </div>
        <span v-if="busy" class="working">Working…</span>
      </dl>
      <p class="verdict" :class="report.verdict.agrees ? 'good' : 'bad'" role="status">{{ report.verdict.text }}</p>
      <EnvelopeChart v-for="(panel, at) in report.panels" :key="at" :panel="panel" />
      <p class="remark ground">{{ report.data }}. Device: {{ report.device }}.</p>
    </div>
    <p v-if="!isolated" class="remark">This page is not cross-origin isolated, so the cpu backend has one thread.</p>
  </section>
</template>

<style scoped>
.dragging {
  outline: 2px dashed var(--vp-c-brand-1);
}

.slider {
  flex-basis: 100%;
}

.slider input {
  width: 100%;
  margin: 0;
  accent-color: var(--up-second);
}

input[type='file'] {
  width: 250px;
  padding: 0;
}

input[type='file']::file-selector-button {
  margin-right: 8px;
}

.waiting {
  min-height: 400px;
}

.problem {
  white-space: pre-line;
}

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
</style>
