import { CONVENTIONS } from '../conventions/index.ts';
import type { ArtifactType } from '../records/index.ts';
import { matchesGlob } from './globs.ts';

const words = (list: string): Set<string> => new Set(list.split(' '));

const CODE = words(
  'ts tsx mts cts js jsx mjs cjs py pyi go rs java kt kts scala groovy clj cljs c h cc cpp cxx hpp hh cs fs vb swift m mm rb php ' +
    'pl pm lua r jl dart ex exs erl hs ml elm zig nim sh bash zsh fish ps1 bat bats sql vue svelte astro html htm css scss sass less ' +
    'sol ipynb tf erb hbs ejs',
);
const PROSE = words('md markdown mdx rst adoc txt');
const CONFIG = words(
  'json jsonc json5 yaml yml toml ini cfg conf env properties xml lock gradle plist mod sum csproj sln nix',
);
const CONFIG_NAMES = words(
  'dockerfile containerfile makefile justfile procfile gemfile rakefile cmakelists.txt codeowners',
);
const DIAGRAM = words('mmd mermaid puml plantuml drawio dot excalidraw d2');
const CONTRACT = words('proto graphql gql avsc thrift wsdl');
const TEST_FOLDERS = words('test tests __tests__ e2e testdata __snapshots__');
const REPORT_WORDS = words('audit summary report analysis verification validation results complete completion');

/** Words of a document's name, then of its folders, in the order in which they decide. */
const DOCUMENT_WORDS: [ArtifactType, name: Set<string>, folder: Set<string>][] = [
  ['review', words('review reviews retrospective'), words('review reviews')],
  [
    'design',
    words('design designs architecture adr rfc'),
    words('design designs architecture adr adrs rfc rfcs decisions'),
  ],
  ['plan', words('plan plans tasks todo roadmap'), words('plan plans')],
  [
    'spec',
    words('prd spec specs specification requirement requirements stories bugfix srs'),
    words('prd prds spec specs requirements'),
  ],
];

/** An artifact's type, from whole path segments and name parts: `latest.ts` is code, `cart_test.go` a test. */
export function artifactType(path: string, overrides: Readonly<Record<string, ArtifactType>> = {}): ArtifactType {
  for (const glob in overrides) if (matchesGlob(glob, path)) return overrides[glob] as ArtifactType;

  const folders = path.toLowerCase().split('/');
  const name = folders.pop() ?? '';
  const dot = name.lastIndexOf('.');
  const extension = dot < 0 ? '' : name.slice(dot + 1);
  const stem = dot < 0 ? name : name.slice(0, dot);

  if (CONFIG_NAMES.has(name) || name.startsWith('dockerfile.') || /^(requirements|constraints).*\.txt$/.test(name))
    return 'config';
  if (folders.includes('audit-trail') && /^review\b.*\.json$/.test(name)) return 'review';
  if (DIAGRAM.has(extension)) return 'diagram';
  if (PROSE.has(extension) || isDataFile(path))
    return conventionalType(path.toLowerCase()) ?? documentType(stem, folders);
  if (folders.some((folder) => TEST_FOLDERS.has(folder)) || extension === 'feature') return 'test';
  if (CODE.has(extension)) {
    if (/\.config$|^\..*rc$/.test(stem)) return 'config';
    return isTestName(path, stem) ? 'test' : 'code';
  }
  if (CONTRACT.has(extension)) return 'contract';
  if (CONFIG.has(extension)) {
    return /^(openapi|swagger|asyncapi)\b|\.schema$/.test(stem) || folders.includes('contracts')
      ? 'contract'
      : 'config';
  }
  return name.startsWith('.') ? 'config' : 'other';
}

function isTestName(path: string, stem: string): boolean {
  return (
    /^(tests?|conftest)$|^test[_-]|[._-](tests?|e2e|cy)$|[._]spec$|\.(test|spec)[.-]/.test(stem) ||
    /[a-z\d](Tests?|IT)\.\w+$|[a-z\d]Spec\.(scala|groovy|kt|swift)$/.test(path)
  );
}

function conventionalType(path: string): ArtifactType | undefined {
  return CONVENTIONS.map(({ documentType }) => documentType?.(path) ?? undefined).find(Boolean);
}

function documentType(stem: string, folders: string[]): ArtifactType {
  if (folders.includes('contracts')) return 'contract';
  if (folders.at(-1) === 'checklists') return 'review';
  const parts = stem.split(/[^a-z]+/);
  if (isReport(parts.filter(Boolean), folders)) return 'review';
  for (const [type, names] of DOCUMENT_WORDS) if (parts.some((part) => names.has(part))) return type;
  if (stem === 'readme' || stem === 'quickstart') return 'other';
  for (const folder of folders.toReversed())
    for (const [type, , names] of DOCUMENT_WORDS) if (names.has(folder)) return type;
  return 'other';
}

/** An audit or a summary numbers its findings, or repeats ids, and asks for nothing. `audit-log.md` may well be a spec. */
function isReport(parts: string[], folders: string[]): boolean {
  if (/. audit$|\bfindings$|\baudit (?:report|results|notes)$/.test(parts.join(' ')) || folders.at(-1) === 'audits')
    return true;
  const isInFeature = CONVENTIONS.some(({ featureFolder }) => featureFolder?.test(`${folders.join('/')}/`));
  return isInFeature && REPORT_WORDS.has(parts.at(-1) ?? '');
}

/** Whether a file may hold requirements, a design or a plan. */
export function isDocumentPath(path: string): boolean {
  return /\.(md|markdown|mdx)$/i.test(path) || isDataFile(path);
}

function isDataFile(path: string): boolean {
  return CONVENTIONS.some(({ data }) => data?.file.test(path));
}
