<!-- A number to type, with a slider beside it where there is a range. What is typed is used as it is. -->
<script setup lang="ts">
const props = defineProps<{
  name: string;
  label: string;
  range?: readonly [low: number, high: number] | undefined;
  /** The slider then moves through whole numbers, by powers of two. */
  logarithmic?: boolean;
}>();
const value = defineModel<number>({ required: true });

function type({ target }: Event): void {
  const typed = (target as HTMLInputElement).valueAsNumber;
  if (!Number.isNaN(typed)) value.value = typed;
}

function slide({ target }: Event): void {
  const place = (target as HTMLInputElement).valueAsNumber;
  value.value = props.logarithmic ? Math.round(2 ** place) : place;
}

const placeOf = (number: number): number => (props.logarithmic ? Math.log2(number) : number);
</script>

<template>
  <label>
    {{ label }}
    <input :name="name" type="number" step="any" :value="value" @change="type" />
  </label>
  <slot />
  <input
    v-if="range"
    type="range"
    step="any"
    :aria-label="`${label}, as a slider`"
    :min="placeOf(range[0])"
    :max="placeOf(range[1])"
    :value="placeOf(value)"
    @input="slide"
  />
</template>

<style scoped>
input[type='number'] {
  width: 190px;
  cursor: text;
}

input[type='range'] {
  flex: 1 1 200px;
  height: 34px;
  margin: 0;
  accent-color: var(--up-second);
}
</style>
