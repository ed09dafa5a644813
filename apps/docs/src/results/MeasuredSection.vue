<!-- One section of the benchmarks page, from whichever stored runs have rows for it. -->
<script setup lang="ts">
import FigureTable from './FigureTable.vue';
import type { SectionName } from './sections';
import { data } from './sections.data';

defineProps<{ name: SectionName }>();
</script>

<template>
  <p v-if="!data[name]" class="panel">Not measured: no stored run has rows for this.</p>
  <section v-for="(block, at) in data[name]" :key="at" class="panel">
    <strong>{{ block.title }}</strong> <code>{{ block.file }}</code>
    <pre v-if="block.commands">{{ block.commands.join('\n') }}</pre>
    <p v-for="(remark, line) in block.remarks" :key="line" class="remark">{{ remark }}</p>
    <figure v-for="{ caption, legend, svg } in block.charts" :key="caption">
      <figcaption>{{ caption }}</figcaption>
      <div class="legend">
        <span v-for="[label, color] in legend" :key="label"><i :style="{ background: color }" />{{ label }}</span>
      </div>
      <!-- eslint-disable-next-line vue/no-v-html -- Plot drew this at build time, and escaped the labels. -->
      <div class="drawing" v-html="svg" />
    </figure>
    <FigureTable v-for="({ label, table }, place) in block.tables" :key="place" :table="table" :label="label" />
  </section>
</template>

<style scoped>
code {
  white-space: nowrap;
}

pre {
  margin: 8px 0;
  padding: 8px 12px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  background: var(--vp-code-block-bg);
  font-size: 12.5px;
}

figure {
  margin-top: 20px;
}

figcaption {
  font-size: 14px;
  font-weight: 500;
}

@media (max-width: 639px) {
  section {
    margin-inline: -24px;
    border-inline: none;
    border-radius: 0;
  }

  .drawing {
    margin-right: -16px;
  }

  .drawing :deep(svg) {
    overflow: visible;
    font-size: 13.5px !important;
  }
}
</style>
