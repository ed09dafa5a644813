<!-- The playground's controls, and the report of the last call. -->
<script setup lang="ts">
import { computed, onMounted, reactive, ref, shallowRef, watch } from 'vue';
import CallReport from './CallReport.vue';
import { formatCount } from './format';
import { BACKENDS, OPERATORS, PRIMITIVES, type Settings, takesOperator, takesTest, UNITS } from './messages';
import NumberField from './NumberField.vue';
import { useRunner } from './use-runner';

const LENGTHS = [100_000, 1_000_000, 4_000_000, 16_000_000];
const FIRST_WINDOW = { generated: 2 ** 15, file: 20 };
/** What holds for one file only. */
const UNCHOSEN = { header: 'auto', decimal: 'auto', value: undefined, time: undefined, group: undefined } as const;

const settings = reactive<{ -readonly [Name in keyof Settings]: Settings[Name] }>({
  ...UNCHOSEN,
  backend: 'cpu',
  primitive: 'pool',
  operator: 'max',
  window: FIRST_WINDOW.generated,
  unit: 'seconds',
  count: 50,
});
const source = shallowRef<number | File>(4_000_000);
const file = shallowRef<File>();
const dragging = ref(false);
const isolated = ref(true);
const { reply, busy, save } = useRunner(settings, source);

const columns = computed(() => reply.value?.data?.columns.map((column, at) => ({ ...column, at })) ?? []);
const value = computed({ get: () => settings.value ?? reply.value?.data?.value, set: (at) => (settings.value = at) });
const limit = computed({
  get: () => settings.limit ?? reply.value?.report?.limit ?? 0,
  set: (to) => (settings.limit = to),
});
const time = computed(() => columns.value[settings.time ?? -1]);
const isCsv = computed(
  () => typeof source.value === 'object' && !/\.(npy|arrows?|feather|ipc)$/i.test(source.value.name),
);

watch(source, () => Object.assign(settings, UNCHOSEN), { flush: 'sync' });
watch([source, () => settings.value], () => (settings.limit = undefined), { flush: 'sync' });

function take(files: FileList | null | undefined): void {
  dragging.value = false;
  if (!files?.[0]) return;
  source.value = file.value = files[0];
  if (settings.window === FIRST_WINDOW.generated) settings.window = FIRST_WINDOW.file;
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
        Data
        <select v-model="source" name="data">
          <option v-for="length in LENGTHS" :key="length" :value="length">{{ formatCount(length) }} rows</option>
          <option v-if="file" :value="file">your file</option>
        </select>
      </label>
      <label>
        Or choose or drop a CSV, Arrow or .npy file
        <input
          type="file"
          accept=".csv,.tsv,.txt,.arrow,.arrows,.feather,.ipc,.npy"
          @change="take(($event.target as HTMLInputElement).files)"
        />
      </label>
      <template v-if="isCsv">
        <label>
          First row
          <select v-model="settings.header" name="header">
            <option value="auto">detect</option>
            <option>names</option>
            <option>data</option>
          </select>
        </label>
        <label>
          Decimal mark
          <select v-model="settings.decimal" name="decimal">
            <option value="auto">detect</option>
            <option value=".">point</option>
            <option value=",">comma</option>
          </select>
        </label>
      </template>
    </div>

    <div class="controls">
      <label>
        Call
        <select v-model="settings.primitive" name="primitive">
          <option v-for="(label, name) in PRIMITIVES" :key="name" :value="name">{{ label }} ({{ name }})</option>
        </select>
      </label>
      <label v-if="takesOperator(settings)">
        Operator
        <select v-model="settings.operator" name="operator">
          <option v-for="name in OPERATORS" :key="name">{{ name }}</option>
        </select>
      </label>
      <template v-if="columns.length > 1">
        <label>
          Values
          <select v-model="value" name="value">
            <option v-for="{ name, at } in columns.filter(({ kind }) => kind === 'number')" :key="at" :value="at">
              {{ name }}
            </option>
          </select>
        </label>
        <label v-if="settings.primitive === 'pool'">
          Time
          <select v-model="settings.time" name="time">
            <option :value="undefined">none: count rows</option>
            <option v-for="{ name, at } in columns.filter(({ kind }) => kind !== 'text')" :key="at" :value="at">
              {{ name }}
            </option>
          </select>
        </label>
        <label v-if="takesOperator(settings)">
          Group by
          <select v-model="settings.group" name="group">
            <option :value="undefined">nothing</option>
            <option v-for="{ name, at } in columns" :key="at" :value="at">{{ name }}</option>
          </select>
        </label>
      </template>
      <label>
        Backend
        <select v-model="settings.backend" name="backend">
          <option v-for="name in BACKENDS" :key="name">{{ name }}</option>
        </select>
      </label>
    </div>

    <div class="controls">
      <NumberField
        v-if="settings.primitive === 'pool'"
        v-model="settings.window"
        name="window"
        :label="!time ? 'Window, in rows' : time.kind === 'date' ? 'Window' : `Window, in units of ${time.name}`"
        :range="[1, 2 ** 19]"
        logarithmic
      >
        <label v-if="time?.kind === 'date'">
          Unit
          <select v-model="settings.unit" name="unit">
            <option v-for="(_, name) in UNITS" :key="name">{{ name }}</option>
          </select>
        </label>
      </NumberField>
      <NumberField
        v-else-if="takesTest(settings)"
        v-model="limit"
        name="limit"
        label="Limit"
        :range="reply?.report?.range"
      />
      <NumberField v-else-if="settings.primitive === 'topK'" v-model="settings.count" name="count" label="How many" />
      <NumberField v-else-if="settings.primitive === 'histogram'" v-model="settings.count" name="count" label="Bins" />
    </div>

    <p v-if="!reply" class="waiting">Starting the backend…</p>
    <p v-else-if="reply.problem" class="bad problem" role="alert">{{ reply.problem }}</p>
    <template v-if="reply?.report">
      <CallReport :report="reply.report" :busy="busy" @save="save" />
      <p class="remark">{{ reply.data?.description }}. Device: {{ reply.report.device }}.</p>
    </template>
    <p v-if="!isolated" class="remark">This page is not cross-origin isolated, so the cpu backend has one thread.</p>
  </section>
</template>

<style scoped>
.dragging {
  outline: 2px dashed var(--vp-c-brand-1);
}

.controls + .controls {
  margin-top: 10px;
}

input[type='file'] {
  width: 270px;
  padding: 0;
}

input[type='file']::file-selector-button {
  margin-right: 8px;
}

.waiting {
  min-height: 400px;
}

.problem {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
