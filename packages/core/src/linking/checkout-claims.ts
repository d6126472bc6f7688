import type { CommitRecord, DocumentRecord, FileRecord } from '../records/index.ts';
import type { Catalogue } from './catalogue.ts';
import type { Claim } from './claim.ts';
import { linkCommit } from './commit-rules.ts';
import { linkDocuments } from './document-rules.ts';
import { Findings, placeOf } from './findings.ts';
import { type Passage, passagesOf } from './passages.ts';
import { linkPlans } from './plan-rules.ts';
import type { Problem } from './problem.ts';
import { linkTags, scopesNaming } from './tag-rules.ts';
import { linkTests } from './test-rules.ts';

function claimsOf(catalogue: Catalogue, link: (findings: Findings) => void): Claim[] {
  const findings = new Findings(catalogue);
  link(findings);
  return findings.claims;
}

/** The links that the documents of one scope give, and their passages. */
export function documentClaims(
  catalogue: Catalogue,
  documents: readonly DocumentRecord[],
): { claims: Claim[]; passages: Passage[] } {
  const findings = new Findings(catalogue);
  const passages = documents.flatMap((document) => passagesOf(findings, document));
  linkDocuments(findings, passages);
  linkPlans(findings, passages);
  return { claims: findings.claims, passages };
}

export function tagClaims(catalogue: Catalogue, file: FileRecord, namedIn: readonly string[] | undefined): Claim[] {
  return claimsOf(catalogue, (findings) => linkTags(findings, file, namedIn));
}

export function commitClaims(catalogue: Catalogue, commit: CommitRecord): Claim[] {
  return claimsOf(catalogue, (findings) => linkCommit(findings, commit));
}

/** Each claim's child is one of the tests. */
export function testClaims(catalogue: Catalogue, tests: Iterable<string>): Claim[] {
  return claimsOf(catalogue, (findings) => linkTests(findings, tests));
}

/** What could not be resolved in a checkout's documents and tags. */
export function checkoutProblems(catalogue: Catalogue): Problem[] {
  const findings = new Findings(catalogue);
  const namedIn = scopesNaming([...catalogue.documents.values()].flatMap((document) => passagesOf(findings, document)));
  for (const file of catalogue.files.values()) linkTags(findings, file, namedIn.get(file.path));
  reportDuplicates(findings);
  return findings.problems;
}

function reportDuplicates(findings: Findings): void {
  for (const definitions of findings.catalogue.definitions.values()) {
    for (const definition of definitions) {
      const first = definitions.find(({ scope }) => scope === definition.scope);
      const { document, part } = definition;
      if (first && first !== definition && part.type !== 'plan')
        findings.report('duplicate_id', document.path, { text: part.key, line: part.line }, [placeOf(first)]);
    }
  }
  for (const { path, parts, repeated = [] } of findings.catalogue.documents.values()) {
    for (const mention of repeated) {
      const first = parts.filter(({ key }) => key === mention.text).map(({ line }) => `${path}:${line}`);
      findings.report('duplicate_id', path, mention, first);
    }
  }
}
