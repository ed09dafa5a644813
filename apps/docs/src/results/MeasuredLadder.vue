<!-- What each step of a family of classics buys, on the device and at the length that the reader picks. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import FigureTable from './FigureTable.vue';
import { data } from './ladders.data';

const props = defineProps<{ family: string }>();

const ladders = data.filter(({ family }) => family === props.family);
const devices = [...new Set(ladders.map(({ device }) => device))];
const device = ref(devices[0]);
const wantedLength = ref<string>();
const onDevice = computed(() => ladders.filter((each) => each.device === device.value));
const ladder = computed(
  () => onDevice.value.findLast(({ length }) => length === wantedLength.value) ?? onDevice.value.at(-1),
);
const length = computed({ get: () => ladder.value?.length, set: (value) => (wantedLength.value = value) });
</script>

<template>
  <p v-if="!ladder" class="panel">Not measured: no stored run has these classics.</p>
  <section v-else class="panel">
    <div class="controls">
      <label>
        Device
        <select v-model="device">
          <option v-for="each in devices" :key="each">{{ each }}</option>
        </select>
      </label>
      <label v-if="length">
        Items
        <select v-model="length">
          <option v-for="(each, at) in onDevice" :key="at">{{ each.length }}</option>
        </select>
      </label>
    </div>
    <div v-if="ladder.rungs.length" class="rungs">
      <template v-for="{ name, ours, share, figure } in ladder.rungs" :key="name">
        <span>{{ name }}</span>
        <span class="bar" :class="{ ours }" :style="{ width: `${100 * share}%` }" />
        <span class="figure">{{ figure }}</span>
      </template>
    </div>
    <FigureTable :table="ladder.table" :label="ladder.rungs.length ? 'Every figure' : undefined" />
    <p class="remark">
      <template v-if="ladder.rungs.length">A longer bar is faster. </template>From <code>{{ ladder.file }}</code>, whose
      command and hardware are with the <a href="/benchmarks.html#runs">benchmarks</a>.
    </p>
  </section>
</template>

<style scoped>
.controls label {
  grid-template-columns: minmax(0, 1fr);
}

.rungs {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  align-items: center;
  margin: 16px 0;
  font-size: 13px;
}

.bar {
  min-width: 1px;
  height: 14px;
  background: var(--up-first);
}

.bar.ours {
  background: var(--up-second);
}

.figure {
  color: var(--vp-c-text-2);
  font-variant-numeric: tabular-nums;
  text-align: right;
}

@media (max-width: 639px) {
  .rungs {
    grid-auto-flow: dense;
    grid-template-columns: auto auto;
  }

  .bar {
    grid-column: 1 / -1;
    height: 8px;
    margin-bottom: 6px;
  }
}
</style>
