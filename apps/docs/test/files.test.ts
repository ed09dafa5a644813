// Files as people save them give the clean file's numbers, or a message that names the cause.
import { int64, tableFromArrays, tableToIPC } from '@uwdata/flechette';
import { describe, expect, it } from 'vitest';
import { seriesOf } from '../src/playground/data/dataset';
import { readFile } from '../src/playground/data/files';
import { formatWhole, shortestF32 } from '../src/playground/format';
import { csvOf, tableOf } from '../src/playground/result-table';

const read = (content, name = 'data.csv', reading = {}) =>
  readFile(new File([content], name), { header: 'auto', decimal: 'auto', ...reading });

async function lastColumn(...file) {
  const { columns } = await read(...file);
  return [...columns.findLast(({ kind }) => kind === 'number').numbers()];
}

describe('CSV', () => {
  it.each(
    Object.entries({
      clean: 'shop,sales\nA,1234.5\nB,\nC,-2\n',
      'from Excel on Windows': '\ufeffshop,sales\r\nA,"1,234.50"\r\nB,#N/A\r\nC,-2\r\n,\r\n',
      'from Excel in Europe': 'sep=;\nshop;sales\nA;1.234,5\nB;\nC;−2\n',
      'with tabs and spaces': 'shop\tsales\nA\t1 234,5\n\nB\tNA\nC\t -2 ',
      'with a title and a total':
        'Sales, by shop, in 2024\nMade today,\n\nshop,sales\nA,1234.5\nB,\nC,-2\nTotal,1232.5\n',
      'with cells of several lines': 'shop,sales\n"A\nand ""more""",1.2345E3\n"B, too",\nC,-2\n',
      'with no names': '1,1234.5\n2,NaN\n3,-2\n',
      'of one column': 'Report\nsales\n1234.5\nnull\n-2\n',
    }),
  )('%s', async (_, text) => expect(await lastColumn(text)).toEqual([1234.5, NaN, -2]));

  it.each([
    ['a;b\nx;1.234\ny;2.500', 'Line 2 has "1.234" in the column "b", which could be 1.234 or 1234'],
    ['a,b\nx,"1,234"\ny,7', 'could be 1234 or 1.234'],
    ['a,b\n"x\nx",1\ny,2\nz,n.v.', 'Line 5 has "n.v." in the column "b"'],
    ['a,b\nx,$1\ny,$2', 'Line 2 has "$1"'],
    ['a,b\nx,1\ny,2,5\nz,3', 'Line 3 has 3 cells, but most have 2'],
    ['sales\n1,5\n2,5', 'Line 1 has 1 cells'],
    ['shop,2024\nA,1\nB,2', 'could be names or data'],
    ['a,b\n"x,1\ny,2', 'Line 2 has a stray or unclosed quotation mark'],
    [Uint8Array.of(0xff, 0xfe, 0x31, 0), 'not UTF-8'],
    ['a,b\n', 'no items'],
    ['', 'no items'],
  ])('refuses %j', (content, message) => expect(lastColumn(content)).rejects.toThrow(message));

  it('takes the choices that settle a doubt', async () => {
    expect(await lastColumn('a;b\nx;1.234\ny;2.500', 'a.csv', { decimal: ',' })).toEqual([1234, 2500]);
    expect(await lastColumn('shop,2024\nA,1', 'a.csv', { header: 'names' })).toEqual([1]);
    expect(await lastColumn('A,2024\nB,1', 'a.csv', { header: 'data' })).toEqual([2024, 1]);
  });

  const timesOf = async (...cells) => {
    const data = await read(['when,value', ...cells.map((cell) => `${cell},1`)].join('\n'));
    return [...seriesOf(data, data.columns[1], data.columns[0], undefined).time.items];
  };

  it('reads dates that have one meaning', async () => {
    const times = await timesOf('1970-01-01', '1970/01/01 00:01', '1970-01-01T02:00:00.5+0100');
    expect(times).toEqual([0, 60_000, 3_600_500]);
  });

  it.each([
    [['01/02/2024'], 'Line 2 has "01/02/2024" in the column "when", which is no date like 2024-12-31'],
    [['2024-02-30'], 'no date'],
    [['2024-01-02', '2024-01-01'], 'Line 3 is earlier than the row before it'],
    [['2024-01-02', ''], 'Line 3 has no time'],
  ])('refuses the times %j', (cells, message) => expect(timesOf(...cells)).rejects.toThrow(message));
});

describe('Arrow', () => {
  const file = (arrays, options) => tableToIPC(tableFromArrays(arrays, options), { format: 'file' });

  it('has dates, text, and nulls as gaps', async () => {
    const data = await read(file({ at: [new Date(5), new Date(9)], who: ['b', 'a'], x: [1.5, null] }), 'a.arrow');
    const [at, who, x] = data.columns;
    expect(data.columns.map(({ kind }) => kind)).toEqual(['date', 'text', 'number']);
    expect(seriesOf(data, x, at, who)).toMatchObject({
      items: Float64Array.of(1.5, NaN),
      time: { items: Float64Array.of(5, 9) },
      groups: { labels: ['b', 'a'] },
    });
  });

  it('refuses what it would round, and what is no Arrow', async () => {
    const wide = file({ x: [2n ** 53n + 1n] }, { types: { x: int64() } });
    await expect(lastColumn(wide, 'a.arrow')).rejects.toThrow('9007199254740993, which f64 would round');
    await expect(read('not Arrow at all', 'a.arrow')).rejects.toThrow('cannot be read as Arrow');
  });
});

it('saves every digit, and text that a spreadsheet will not run', async () => {
  const data = await read('=name,x\n=1+1,-1\n"@a\nb",2\n"c;=d",3');
  const series = seriesOf(data, data.columns[1], undefined, data.columns[0]);
  const table = tableOf(series, { primitive: 'reduce', operator: 'sum' }, { values: [-156219716.25, NaN, -Infinity] });
  expect(await csvOf(table).text()).toBe(
    `"'=name","sum of x"\r\n"'=1+1",-156219716.25\r\n"'@a\nb",""\r\n"c;=d","'-Infinity"\r\n`,
  );
});

it('shows every digit', () => {
  expect([156219716, -1234.56789012, 1e21].map(formatWhole)).toEqual(['156,219,716', '-1,234.56789012', '1e+21']);
  expect([0.1, 156219712].map((value) => shortestF32(Math.fround(value)))).toEqual([0.1, 156219712]);
});
