import type { CommitRecord } from '../records/index.ts';
import type { Catalogue } from './catalogue.ts';
import type { Claim } from './claim.ts';
import { linkCommits } from './commit-rules.ts';
import { linkDocuments } from './document-rules.ts';
import { Findings, placeOf } from './findings.ts';
import { passagesOf } from './passages.ts';
import { linkPlans } from './plan-rules.ts';
import type { Problem } from './problem.ts';
import { linkTags } from './tag-rules.ts';
import { linkTests } from './test-rules.ts';

/** Every link that a checkout's documents, files and commits give, and what in them could not be resolved. */
export function checkoutClaims(
  catalogue: Catalogue,
  commits: readonly CommitRecord[],
): { claims: Claim[]; problems: Problem[] } {
  const findings = new Findings(catalogue);
  const passages = [...catalogue.documents.values()].flatMap((document) => passagesOf(findings, document));
  linkDocuments(findings, passages);
  linkPlans(findings, passages);
  linkTags(findings, passages);
  linkCommits(findings, commits);
  linkTests(findings);
  reportDuplicates(findings);
  return { claims: findings.claims, problems: findings.problems };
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
