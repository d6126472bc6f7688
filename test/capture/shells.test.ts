import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lacks } from '../kit/index.ts';
import { captured } from './agent.ts';
import { bare, changed, copiesOf, doctor, putOnPath } from './machine.ts';

const FILES = {
  claude: '.claude/settings.json',
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
  cursor: '.cursor/hooks.json',
};
const INIT = ['init', '--agent', `${Object.keys(FILES)},copilot`];
const [PWSH] = copiesOf('pwsh');

/** The first hook of an event, in a nested or a flat list. */
function hookIn(box, file, event) {
  const [entry] = JSON.parse(box.read(file)).hooks[event];
  return entry.hooks?.[0] ?? entry;
}

/** An edit whose text would do harm if a shell took it for code. */
const edit = (name) =>
  JSON.stringify({ tool: 'Write', arguments: { file_path: name, content: "$(exit 9) `exit 9` '" }, sessionId: name });

function run(box, program, args, input = '') {
  const env = { ...box.env, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd: box.root, env, input, encoding: 'utf8' });
  return `${status}${stdout}${stderr}`;
}

function uninstall(box) {
  for (const path of ['repo/.git/throughline', 'bin/throughline'])
    rmSync(join(box.base, path), { recursive: true, force: true });
}

it('one command takes the event in sh and bash, piped or appended, and is silent without Throughline', async () => {
  const box = bare();
  await box.ok(INIT);
  const all = (round) =>
    ['sh', 'bash'].flatMap((name) => {
      const [shell] = copiesOf(name);
      const appended = (event) =>
        `${hookIn(box, FILES.cursor, event).command} <<'END'\n${edit(`${round}-${name}-${event}`)}\nEND`;
      return [
        run(box, shell, ['-c', hookIn(box, FILES.gemini, 'AfterTool').command], edit(`${round}-${name}`)),
        run(box, shell, ['-c', appended('afterFileEdit')]),
        run(box, shell, ['-c', appended('beforeShellExecution')]),
      ];
    });
  // Cursor's permission hook ends with 1, which neither allows nor denies.
  const silent = ['0', '0', '1', '0', '0', '1'];
  expect(all('launcher')).toEqual(silent);
  putOnPath(box);
  expect(all('path')).toEqual(silent);
  const { project, changes } = await captured(box);
  expect(changes).toHaveLength(12);
  await project.close();
  uninstall(box);
  expect(all('absent')).toEqual(silent);
});

describe.skipIf(lacks(PWSH, 'PowerShell'))('in PowerShell', () => {
  const powershell = (box, script, input = '') =>
    run(box, PWSH, ['-NoProfile', '-NonInteractive', '-Command', script], input);

  it('each command takes the event as its agent hands it over, and is silent without Throughline', async () => {
    const box = bare({ 'event.json': edit('cursor') });
    await box.ok(INIT);
    const all = () => [
      powershell(
        box,
        `${hookIn(box, FILES.gemini, 'AfterTool').command}; if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }`,
        edit('gemini'),
      ),
      powershell(box, hookIn(box, FILES.codex, 'PostToolUse').commandWindows, edit('codex')),
      powershell(
        box,
        `Get-Content event.json -Raw | & { $input | ${hookIn(box, FILES.cursor, 'beforeShellExecution').command} }`,
      ),
    ];
    putOnPath(box);
    expect(all()).toEqual(['0', '0', '1']);
    const { project, changes } = await captured(box);
    expect(changes).toEqual(['modified codex', 'modified cursor', 'modified gemini']);
    await project.close();
    uninstall(box);
    expect(all()).toEqual(['0', '0', '1']);
  });

  it('no command holds an operator that version 5.1 lacks, or a redirection', async () => {
    const box = bare();
    await box.ok(INIT);
    const commands = [
      hookIn(box, FILES.claude, 'PreToolUse').command,
      hookIn(box, '.github/hooks/throughline.json', 'preToolUse').powershell,
    ];
    box.write({ 'all.ps1': commands.join('\n') });
    const kinds = powershell(
      box,
      '$t = $null; [void][Management.Automation.Language.Parser]::ParseFile("$PWD/all.ps1", [ref]$t, [ref]$null); ($t.Kind | Sort-Object { "$_" } -Unique) -join " "',
    );
    expect(kinds.trim()).toBe(
      '0Comment Continue EndOfInput Exit Generic Identifier LCurly NewLine Number RCurly Semi StringLiteral Trap',
    );
  });
});

it.each([
  [
    'Linux',
    (hook) =>
      `throughline ${hook} 2>/dev/null || sh "$(git rev-parse --git-common-dir 2>/dev/null)/throughline/launch" ${hook} 2>/dev/null || true`,
  ],
  ['Windows', (hook) => `throughline ${hook}; exit 0`],
])(
  "init brings the hooks that release 0.1.0 wrote on %s up to date, but not a user's own form",
  async (_system, released) => {
    const box = bare();
    await box.ok(INIT);
    const own = hookIn(box, FILES.claude, 'Stop').command.replace(/ \\.*/, ' >>log');
    const settings = JSON.parse(box.read(FILES.claude));
    settings.hooks.Stop[0].hooks[0].command = own;
    box.write({ [FILES.claude]: `${JSON.stringify(settings, null, 2)}\n` });
    box.commit('Current');
    for (const [agent, file] of Object.entries(FILES)) {
      const older = (key, value) => {
        if (key === 'commandWindows') return undefined;
        if (value === '^(Read|Delete|Write|Shell)$') return '^(Read|Delete)$';
        return key === 'command' && value.includes(' hook ') && value !== own
          ? released(`hook --agent ${agent}`)
          : value;
      };
      box.write({ [file]: `${JSON.stringify(JSON.parse(box.read(file)), older, 2)}\n` });
    }
    const outdated = (await doctor(box)).agents.filter(({ problems }) =>
      problems.some(({ severity, message }) => severity === 'warning' && message.includes('earlier release')),
    );
    expect(outdated.map(({ agent }) => agent)).toEqual(Object.keys(FILES));

    await box.ok(INIT);
    expect(changed(box)).toBe(`M ${FILES.codex}`);
    expect(JSON.parse(box.read(FILES.codex))).toEqual(JSON.parse(box.git('show', `HEAD:${FILES.codex}`)));
  },
);
