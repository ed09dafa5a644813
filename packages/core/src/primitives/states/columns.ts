// The stored form of one state field for every group: each item's bytes in hexadecimal, the lowest first.
import { type Column, hostColumn, hostItems, newHostArray } from '../../execute/column';
import type { NumberType } from '../../ir/types';
import { damaged } from './format';

const DIGITS = Uint8Array.from('0123456789abcdef', (digit) => digit.charCodeAt(0));

function bytesOf(column: Column): Uint8Array {
  const { buffer, byteOffset, byteLength } = hostItems(column);
  return new Uint8Array(buffer, byteOffset, byteLength);
}

export function encodeColumn(column: Column): string {
  const bytes = bytesOf(column);
  const text = new Uint8Array(2 * bytes.length);
  for (let at = 0; at < bytes.length; at++) {
    text[2 * at] = DIGITS[bytes[at]! >> 4]!;
    text[2 * at + 1] = DIGITS[bytes[at]! & 15]!;
  }
  return new TextDecoder().decode(text);
}

export function decodeColumn(type: NumberType, length: number, text: string): Column {
  const column = hostColumn(newHostArray(type, length), type);
  const bytes = bytesOf(column);
  if (text.length !== 2 * bytes.length || /[^0-9a-f]/.test(text)) throw damaged();
  // The codes of the letters have bit 6 set, and end in 1 to 6.
  const digit = (at: number): number => (text.charCodeAt(at) & 15) + 9 * (text.charCodeAt(at) >> 6);
  for (let at = 0; at < bytes.length; at++) bytes[at] = 16 * digit(2 * at) + digit(2 * at + 1);
  return column;
}
