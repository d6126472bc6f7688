import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const prose = (path) => readFileSync(path, 'utf8').replace(/^```.*?^```$/gms, '');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

test('each link in the docs leads to a file, and to a heading that it has', () => {
  const pages = execFileSync('git', ['ls-files', 'README.md', 'CONTRIBUTING.md', 'docs/*.md'], { cwd: root })
    .toString()
    .trim()
    .split('\n')
    .map((page) => resolve(root, page));
  const links = pages.flatMap((page) =>
    [
      ...prose(page)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
    ].map(([link, file, anchor]) => ({
      link: `${page} ${link}`,
      target: file ? resolve(dirname(page), file) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(100);
  const broken = links.filter(
    ({ target, anchor }) =>
      !existsSync(target) ||
      (anchor && ![...prose(target).matchAll(/^#+ (.+)/gm)].some(([, heading]) => anchorOf(heading) === anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});
