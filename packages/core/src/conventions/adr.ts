import type { Convention } from './convention.ts';

const RECORD =
  /(?:^|\/)(?:adrs?|decisions|decision-records)\/(?:adr[-_]?)?(\d{1,4})[-_](?!\d\d-\d\d)[^/]+$|(?:^|\/)adr[-_]?(\d{1,4})\b[^/]*$/i;

/** `docs/adr/0007-slug.md` is a design, which comments, commits and prompts call `ADR-0007` or `ADR 7`. */
export const adr: Convention = {
  name: 'adr',
  label: 'ADRs',
  homes: [],
  featureFolder: null,
  featureId: null,
  featureBranch: null,
  documentType: (path) => (RECORD.test(path) ? 'design' : null),
  recognises: (path) => RECORD.test(path),
  data: null,
  visible: null,
  opening: (_block, around) => around.plain(),
  cited: null,
  namesFiles: null,
  names(path) {
    const [, inFolder, inName] = RECORD.exec(path) ?? [];
    return [`adr ${inFolder ?? inName}`];
  },
  above: null,
  namesIn: (text) => [...text.matchAll(/\bADR[- ]?(\d{1,4})\b/gi)].map(([, number]) => `ADR-${number}`),
  deferred: null,
};
