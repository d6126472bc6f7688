import type { RecordStatus } from '@throughline/core/queries';
import type { ArtifactType, Change, CheckStatus, LinkBasis, ReasoningSource } from '@throughline/core/records';
import { lowerCaseEnum } from './builder.ts';

export const ArtifactTypeEnum = lowerCaseEnum<ArtifactType>('ArtifactType', 'What kind of thing an artifact is.', {
  request: 'A prompt, or with a key the issue that it cites. Work that serves no requirement hangs from it.',
  requirement: 'One requirement, story or criterion in a document.',
  spec: 'A document of requirements.',
  design: 'A design document, or a section of one.',
  plan: 'A plan, or a task in one.',
  diagram: 'A diagram.',
  contract: 'An API contract or schema.',
  code: 'Source code.',
  test: 'A test, or its data.',
  config: 'Configuration.',
  review: 'A review or a checklist.',
  other: 'Any other file.',
});

export const ChangeEnum = lowerCaseEnum<Change>('Change', 'What a revision did to its file.', {
  created: 'The file was new.',
  modified: 'Its content changed.',
  renamed: 'It came here from `previousPath`.',
  deleted: 'It was removed.',
});

export const LinkBasisEnum = lowerCaseEnum<LinkBasis>(
  'LinkBasis',
  'Why a link is believed. From the strongest: DECLARED, TAG, PLAN, PROMPT, COMMIT, IMPORT, NAME, READ.',
  {
    declared: 'A person or a pipeline stated it.',
    tag: "The child holds the parent's id.",
    plan: 'A document names the child.',
    prompt: 'The prompt behind the change cites the parent, or is the parent.',
    commit: 'A commit that changed the child cites the parent.',
    import: 'The test imports the code.',
    name: 'The test is named after the code.',
    read: 'The agent read the parent before it changed the child.',
  },
);

export const ReasoningSourceEnum = lowerCaseEnum<ReasoningSource>(
  'ReasoningSource',
  "Where a step's reasoning is from.",
  {
    declared: 'The agent logged it on purpose.',
    thinking: "The model's thinking, or the summary of it that the client showed.",
    narration: 'What the agent told the user.',
    none: 'The agent stated none.',
  },
);

export const RecordStatusEnum = lowerCaseEnum<RecordStatus>(
  'RecordStatus',
  'Whether a record can be read, or why not.',
  {
    present: 'It is stored.',
    missing: "It hasn't arrived. It joins up if it does.",
    expired: 'It was pruned at the end of its retention.',
    erased: 'Someone erased it.',
  },
);

export const TestRunStatusEnum = lowerCaseEnum<CheckStatus>('TestRunStatus', 'How a test run ended.', {
  passed: 'The runner said that tests ran and none failed, and nothing that could hide a failure was cut.',
  failed: 'A test failed, or the tests could not be built.',
  unknown: 'Its output was cut, filtered, unreadable or not heard.',
});
