// Made-up readings of three sensors. They are seeded, so every visit sees the same.
import { formatCount } from '../format';
import { type Dataset, numberColumn } from './dataset';

const START = Date.UTC(2024, 0, 1);

function seeded(seed: number): () => number {
  return () => ((seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 8) / 2 ** 24;
}

/** A slow swell, noise that comes and goes, and a few spikes. */
function readings(length: number): Float32Array {
  const random = seeded(1);
  return new Float32Array(length).map((_, i) => {
    const time = i / length;
    const spike = random() < 24 / length ? 80 * (random() - 0.4) : 0;
    return 20 * Math.sin(14 * time) + 25 * time + (10 + 8 * Math.sin(47 * time)) * (random() - 0.5) + spike;
  });
}

/** About a second apart. */
function times(length: number): Float64Array {
  const random = seeded(2);
  let now = START;
  return new Float64Array(length).map(() => (now += Math.floor(2000 * random())));
}

function sensors(length: number): Uint8Array {
  const random = seeded(3);
  return new Uint8Array(length).map(() => 1 + 3 * random());
}

export function generate(length: number): Dataset {
  return {
    description: `${formatCount(length)} generated rows`,
    columns: [
      numberColumn('time', () => times(length), 'date'),
      numberColumn('sensor', () => sensors(length), 'text'),
      numberColumn('reading', () => readings(length)),
    ],
  };
}
