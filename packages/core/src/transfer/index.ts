export * from './branch-records.ts';
export * from './drafts.ts';
export * from './export.ts';
export * from './intake.ts';
export * from './level.ts';
export * from './portable.ts';
export * from './receive.ts';
export * from './spec-documents.ts';
