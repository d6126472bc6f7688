export * from './attestation.ts';
export * from './lines.ts';
