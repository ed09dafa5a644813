<!-- An algorithm as rows of cells, one a step, under a row of items that the reader can edit. -->
<script setup lang="ts">
import { computed, type CSSProperties, reactive, ref } from 'vue';
import { ALGORITHMS, type Cell, ITEMS, KEYS } from './algorithms';

const props = defineProps<{ algorithm: keyof typeof ALGORITHMS }>();

const [ROW, CELL] = [62, 30];

const texts = reactive((props.algorithm === 'radix' ? KEYS : ITEMS).map(String));
const isItem = (text: string): boolean => /^\d{1,2}$/.test(text);
const diagram = computed(() => ALGORITHMS[props.algorithm](texts.map((text) => (isItem(text) ? Number(text) : 0))));
const last = computed(() => diagram.value.steps.length - 1);
const current = ref(1);

const centre = ({ column, width = 1 }: Cell): string => `${(100 * (column + width / 2)) / diagram.value.columns}%`;

function placed({ column, width = 1 }: Cell, row: number): CSSProperties {
  const share = 100 / diagram.value.columns;
  return {
    top: `${row * ROW}px`,
    left: `calc(${column * share}% + 1.5px)`,
    width: `calc(${width * share}% - 3px)`,
    height: `${CELL}px`,
  };
}

const stage = (row: number): string => (row === current.value ? 'now' : row > current.value ? 'later' : 'earlier');
</script>

<template>
  <section class="panel" :aria-label="`${algorithm}, step by step`">
    <div class="board" :style="{ height: `${last * ROW + CELL}px` }">
      <svg aria-hidden="true">
        <g v-for="({ cells }, row) in diagram.steps" :key="row" :class="stage(row)">
          <g v-for="cell in cells" :key="cell.column" :class="cell.kind">
            <line
              v-for="source in cell.from"
              :key="source.column"
              :x1="centre(source)"
              :y1="(row - 1) * ROW + CELL"
              :x2="centre(cell)"
              :y2="row * ROW"
            />
          </g>
        </g>
      </svg>
      <input
        v-for="(cell, i) in diagram.steps[0]!.cells"
        :key="i"
        v-model="texts[i]"
        class="cell"
        inputmode="numeric"
        maxlength="2"
        :aria-label="`Item ${i}`"
        :aria-invalid="!isItem(texts[i]!)"
        :style="placed(cell, 0)"
      />
      <div v-for="row in last" :key="row" :class="stage(row)">
        <span
          v-for="cell in diagram.steps[row]!.cells"
          :key="cell.column"
          class="cell"
          :class="cell.kind"
          :style="placed(cell, row)"
        >
          {{ row > current ? '' : cell.value }}
        </span>
      </div>
    </div>
    <div class="controls">
      <button type="button" :disabled="current === 0" @click="current--">Back</button>
      <button type="button" :disabled="current === last" @click="current++">Next</button>
      <span>Step {{ current }} of {{ last }}</span>
    </div>
    <p class="caption" role="status">{{ diagram.steps[current]!.caption }}</p>
    <p class="remark">Edit the top row: 0 to 99. Anything else counts as 0.</p>
  </section>
</template>

<style scoped>
.board {
  position: relative;
  max-width: 520px;
  margin-bottom: 16px;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  stroke: var(--up-muted);
}

svg .kept {
  stroke-dasharray: 2 3;
}

svg .now :is(.written, .marked) {
  stroke: var(--up-first);
  stroke-width: 1.5;
}

.later {
  opacity: 0.3;
}

.cell {
  position: absolute;
  display: grid;
  place-items: center;
  border: 1px solid var(--vp-c-border);
  border-radius: 4px;
  font: 12px var(--vp-font-family-mono);
  text-align: center;
}

input.cell {
  border-color: var(--vp-c-text-2);
  background: var(--vp-c-bg-soft);
  font-size: 16px;
}

input.cell:focus {
  outline: 2px solid var(--vp-c-brand-1);
}

input[aria-invalid='true'].cell {
  border-color: var(--vp-c-danger-1);
  color: var(--vp-c-danger-1);
}

.cell.kept {
  border-style: dashed;
  color: var(--vp-c-text-2);
}

.now .cell.written {
  border-color: var(--up-first);
  background: color-mix(in srgb, var(--up-first) 20%, transparent);
}

:is(.now, .earlier) .cell.marked {
  border-color: var(--up-second);
  background: color-mix(in srgb, var(--up-second) 20%, transparent);
}

.controls {
  align-items: center;
  font-size: 14px;
}

.caption {
  min-height: 48px;
  margin: 12px 0 0;
  font-size: 14px;
  line-height: 24px;
}
</style>
