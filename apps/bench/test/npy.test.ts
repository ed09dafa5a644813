import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NpyError, readNpy } from '../src/npy';
import { npyFile } from './support';

const TYPES = {
  b1: 'u8',
  i1: 'i8',
  u1: 'u8',
  i2: 'i16',
  u2: 'u16',
  i4: 'i32',
  u4: 'u32',
  i8: 'i64',
  u8: 'u64',
  f2: 'f16',
  f4: 'f32',
  f8: 'f64',
};
const sample = npyFile('<f4', [2, 3], Float32Array.of(1, 2, 3, 4, 5, 6));

describe('readNpy', () => {
  it('reads what NumPy wrote for a big-endian matrix in Fortran order', () => {
    const file = Buffer.from(
      'k05VTVBZAQB2AHsnZGVzY3InOiAnPmkyJywgJ2ZvcnRyYW5fb3JkZXInOiBUcnVlLCAnc2hhcGUnOiAoMiwgMyksIH0gICAg' +
        'ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAoAAQGQ//4ABQADAAY=',
      'base64',
    );
    expect(readNpy(file)).toEqual({ dtype: 'i16', shape: [2, 3], data: Int16Array.of(1, -2, 3, 400, 5, 6) });
  });

  it('gives row-major items for any dtype, version, byte order, layout and shape', () => {
    const files = fc.record({
      code: fc.constantFrom(...(Object.keys(TYPES) as (keyof typeof TYPES)[])),
      order: fc.constantFrom('<', '>'),
      version: fc.constantFrom(1, 2, 3),
      fortran: fc.boolean(),
      shape: fc.array(fc.nat(4), { maxLength: 4 }),
    });
    fc.assert(
      fc.property(files, ({ code, order, version, fortran, shape }) => {
        const width = Number(code[1]);
        const length = shape.reduce((a, b) => a * b, 1);
        const expected = Uint8Array.from({ length: length * width }, (_, i) => i * 7 + (i >> 8));
        const stored = new Uint8Array(expected.length);
        for (let item = 0; item < length; item++) {
          let [rest, columnMajor] = [item, 0];
          for (const size of shape.toReversed())
            [rest, columnMajor] = [Math.floor(rest / size), columnMajor * size + (rest % size)];
          const bytes = expected.slice(item * width, (item + 1) * width);
          stored.set(order === '>' ? bytes.reverse() : bytes, (fortran ? columnMajor : item) * width);
        }
        // The file lies at an odd offset of its buffer.
        const file = Buffer.concat([Buffer.alloc(1), npyFile(order + code, shape, stored, { version, fortran })]);
        const array = readNpy(file.subarray(1));
        expect([array.dtype, array.shape, array.data.length]).toEqual([TYPES[code], shape, length]);
        expect(new Uint8Array(array.data.buffer)).toEqual(expected);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it.each([
    ['is empty', new Uint8Array()],
    ['not a .npy file', Buffer.from('time,value\n1,2\n')],
    ['zip archive', Buffer.from('PK\x03\x04')],
    ['inside its header', sample.subarray(0, 30)],
    ['needs 24 bytes of data, and it has 23', sample.subarray(0, -1)],
    ['cut short', npyFile('<f8', [1e14, 1e14], new Uint8Array(8))],
    ['version 4.0', npyFile('<f4', [0], new Uint8Array(), { version: 4 })],
    ['no shape', npyFile('<f4', [-1], new Uint8Array())],
    ['complex numbers', npyFile('<c8', [1], new Uint8Array(8))],
    ['extended-precision', npyFile('<f16', [1], new Uint8Array(16))],
    ['dates', npyFile('<M8[ns]', [1], new Uint8Array(8))],
    ['pickled', npyFile('|O', [1], new Uint8Array(8))],
    ['text', npyFile('<U2', [1], new Uint8Array(8))],
    ['structured', npyFile("[('a', '<f4')]", [1], new Uint8Array(4))],
    ['unknown kind', npyFile('__proto__', [1], new Uint8Array(4))],
  ])('names the cause: %s', (cause, file) => {
    expect(() => readNpy(file)).toThrow(cause);
  });

  it('gives a whole array or an NpyError for any damage', () => {
    const likely = fc.constantFrom(...Buffer.from("0123456789(),'[<>|ifuL -"));
    const edits = fc.array(fc.tuple(fc.nat(80), fc.oneof(fc.nat(255), likely)), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(edits, fc.option(fc.nat(sample.length), { nil: undefined, freq: 2 }), (changes, end) => {
        const file = Uint8Array.from(sample);
        for (const [place, byte] of changes) file[place] = byte;
        try {
          const { shape, data } = readNpy(file.slice(0, end).buffer);
          return data.length === shape.reduce((a, b) => a * b, 1);
        } catch (error) {
          return error instanceof NpyError;
        }
      }),
      { seed: 2, numRuns: 20_000 },
    );
  });
});
