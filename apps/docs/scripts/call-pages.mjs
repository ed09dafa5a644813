// The reference by call: each with its meaning, an example, and every option that it takes.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { documentedCalls } from './calls.mjs';

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();
const cell = (text) => oneLine(text).replaceAll('|', '\\|');
const table = (rows) =>
  [rows[0], rows[0].map(() => '---'), ...rows.slice(1)].map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
const pathOf = ({ name }) => `calls/${name.replaceAll('.', '-')}`;

function optionRow({ name, optional, text, example }) {
  const [meaning, fallback] = oneLine(text).split(' Default: ');
  return [`\`${name}\``, `${meaning}<br>\`${example}\``, fallback?.replace(/\.$/, '') ?? (optional ? '' : 'none')];
}

function pageOf({ owner, name, parameters, text, example, options }) {
  const from = owner.startsWith('@') ? `, from \`${owner}\`` : '';
  return [
    `# ${name}`,
    `\`${name}(${parameters.join(', ')})\`${from}`,
    text,
    `\`\`\`ts\n${example}\n\`\`\``,
    ...(options.length
      ? ['## Options', table([['Option', 'Meaning and example', 'Default'], ...options.map(optionRow)])]
      : []),
  ].join('\n\n');
}

export function writeCallPages(folder) {
  const calls = documentedCalls();
  const owners = [...new Set(calls.map(({ owner }) => owner))];
  const callsOf = (wanted) =>
    calls.filter(({ owner }) => owner === wanted).sort((a, b) => a.name.localeCompare(b.name));
  const write = (file, text) => writeFileSync(join(folder, file), `${text}\n`);
  rmSync(join(folder, 'calls'), { recursive: true, force: true });
  mkdirSync(join(folder, 'calls'), { recursive: true });

  for (const call of calls) write(`${pathOf(call)}.md`, pageOf(call));
  const summary = (call) => [`[\`${call.name}\`](./${pathOf(call)})`, oneLine(call.text).split(/(?<=\.) /)[0]];
  const sections = owners.map(
    (owner) => `## ${owner}\n\n${table([['Call', 'What it does'], ...callsOf(owner).map(summary)])}`,
  );
  const intro =
    'Each call has a page with its options. An editor shows the same text on hover. The [types](./types/) are listed by package.';
  write('index.md', ['# API reference', intro, ...sections].join('\n\n'));

  const item = (call) => ({ text: call.name, link: `/api/${pathOf(call)}` });
  write(
    'sidebar.json',
    JSON.stringify(owners.map((text, at) => ({ text, collapsed: at > 0, items: callsOf(text).map(item) }))),
  );
}
