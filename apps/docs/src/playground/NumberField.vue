<!-- A number to type, with a slider beside it where there is a range. What is typed is used as it is. -->
<script setup lang="ts">
import { computed } from 'vue';

const props = defineProps<{
  name: string;
  label: string;
  range?: readonly [low: number, high: number] | undefined;
  /** The slider then moves through whole numbers, by powers of two. */
  logarithmic?: boolean;
}>();
const value = defineModel<number>({ required: true });

// Unlike a bound `value`, `v-model` leaves alone what is being typed when a result arrives.
const typed = computed<number | string>({
  get: () => value.value,
  set: (number) => typeof number === 'number' && (value.value = number),
});

function slide({ target }: Event): void {
  const place = (target as HTMLInputElement).valueAsNumber;
  value.value = props.logarithmic ? Math.round(2 ** place) : place;
}

const placeOf = (number: number): number => (props.logarithmic ? Math.log2(number) : number);
</script>

<template>
  <label>
    {{ label }}
    <input v-model.lazy="typed" :name="name" type="number" step="any" />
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
